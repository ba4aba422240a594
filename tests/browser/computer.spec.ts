import { expect } from '@playwright/test';
import {
  atRest,
  boardIs,
  button,
  cell,
  offlineReady,
  offlineTest,
  playMoves,
  playToEnd,
  storedGames,
  test,
} from '../support/page';

offlineTest(
  'a whole game against the computer is played with the server stopped',
  async ({ page, site }) => {
    await page.goto(site.url);
    await offlineReady(page);
    site.stop();
    await page.goto(`${site.url}#/open?stones=3&computer=0:6`);
    await page.reload();
    await boardIs(page, 'waiting');
    await button(page, 'Hint').click();
    await expect(page.getByRole('button', { name: /Hint\.$/ })).toBeVisible();
    await playToEnd(page);
    await expect(page.getByRole('heading', { name: 'Baobab wins' })).toBeVisible();
  },
);

test('two people never start the engine', async ({ page, site }) => {
  await page.goto(`${site.url}#/open?`);
  await playMoves(page, '12');
  expect(page.workers()).toHaveLength(0);
});

test('undo and reload while it thinks give neither a stale nor a doubled move', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/open?computer=1:6`);
  await boardIs(page, 'waiting');
  await cell(page, 1).click();
  await button(page, 'Undo').click();
  await boardIs(page, 'waiting');
  await cell(page, 2).click();
  await boardIs(page, 'thinking');
  await page.reload();
  await atRest(page);
  expect((await storedGames(page))[0].moves).toMatch(/^3[1-6]$/);
});

test('a worker that crashes is restarted', async ({ page, site }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function () {
      Worker.prototype.postMessage = postMessage;
      this.terminate();
      this.dispatchEvent(new ErrorEvent('error'));
    };
  });
  await page.goto(`${site.url}#/open?computer=0:2`);
  await expect(page.getByText(/(Sprout|Chili|Cactus) sowed/)).toBeVisible();
});

test('with one game in two tabs, one of them plays the computer’s move', async ({
  page,
  site,
  context,
}) => {
  await page.goto(`${site.url}#/open?computer=1:3&moves=1`);
  await boardIs(page, 'waiting');
  const second = await context.newPage();
  await second.goto(`${site.url}#/play`);
  await boardIs(second, 'waiting');
  await cell(page, 1).click();
  for (const tab of [page, second]) await tab.getByText(/(Sprout|Chili|Cactus) sowed/).waitFor();
  expect([page.workers().length, second.workers().length]).toEqual([1, 0]);
});

test('a game fetches only its own rule’s weights', async ({ page, context, site }) => {
  const weights = [];
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  context.on('request', (request) => request.url().endsWith('.bin') && weights.push(request.url()));
  await page.goto(`${site.url}#/open?rule=mangala.finisher&stones=4&computer=0:5`);
  await page.getByText('Bamboo sowed').waitFor();
  expect(weights).toEqual([expect.stringContaining('mangala')]);
});

test('with WebAssembly off, the app says why the computer cannot play, and two people can', async ({
  page,
  site,
}) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(`${site.url}#/open?computer=0:1`);
  await expect(page.getByRole('alert')).toContainText('WebAssembly, which is off');
  await page.goto(`${site.url}#/open?stones=4`);
  await playMoves(page, '36');
  await page.getByText('Player 1 sowed pits 3, 6.').waitFor();
});
