import { expect } from '@playwright/test';
import { footprints } from '../support/many-games';
import { atRest, offlineTest as test, playMoves } from '../support/page';
import { actAtRandom } from '../support/random-user';

test('game after game leaves no nodes or listeners behind', async ({ page, site }) => {
  const [before, after] = await footprints(page, site.url, 20);
  expect(after.nodes).toBeLessThan(before.nodes + 20);
  expect(after.listeners).toBeLessThan(before.listeners + 10);
});

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('a random user finds no error, no stuck board and no lost stone', ({ page, site }) =>
    actAtRandom(page, site.url, 400, 1));

  test('an idle board has no timers, frames or worker activity', async ({ page, site }) => {
    await page.addInitScript(() => {
      const watch = (window.watch = { calls: 0, timers: new Set() });
      const { setTimeout: start, clearTimeout: stop } = window;
      window.setTimeout = (action, ms) => {
        const timer = start(() => (watch.timers.delete(timer), action()), ms);
        return (watch.timers.add(timer), timer);
      };
      window.clearTimeout = (timer) => (watch.timers.delete(timer), stop(timer));
      for (const [owner, name] of [
        [window, 'setTimeout'],
        [window, 'setInterval'],
        [window, 'requestAnimationFrame'],
        [Worker.prototype, 'postMessage'],
      ]) {
        const original = owner[name];
        owner[name] = function (...args) {
          watch.calls++;
          return original.apply(this, args);
        };
      }
    });
    await page.goto(`${site.url}#/open?computer=1:3`);
    await playMoves(page, '2');
    await atRest(page);
    const look = () =>
      page.evaluate(() => [watch.calls, watch.timers.size, document.getAnimations().length]);
    await expect.poll(async () => (await look()).slice(1)).toEqual([0, 0]);
    const [calls] = await look();
    await page.waitForTimeout(2000);
    expect(calls).toBeGreaterThan(0);
    expect(await look()).toEqual([calls, 0, 0]);
  });
});
