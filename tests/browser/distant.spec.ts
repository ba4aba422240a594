import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { writeBackup } from '../../src/storage/backup';
import { recordOf, WHOLE_GAME } from '../support/games';
import {
  atRest,
  button,
  importBackup,
  measureBoard,
  offlineReady,
  offlineTest,
  playMoves,
  storedGames,
  test,
} from '../support/page';

test('a cancelled share sheet sends nothing, a refused one copies, and a used one sends', async ({
  page,
  context,
  site,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => {
    navigator.share = async (data) => {
      window.shared = { ...data, fromTap: navigator.userActivation.isActive };
      if (window.failure) throw new DOMException('', window.failure);
    };
  });
  async function sendWith(failure, moves) {
    await page.goto(`${site.url}#/home`);
    await page.getByRole('button', { name: /^A friend/ }).click();
    await button(page, 'Play by link instead').click();
    await playMoves(page, String(moves));
    await button(page, 'Send').waitFor();
    await page.evaluate((name) => (window.failure = name), failure);
    const link = await page.locator('[data-link]').getAttribute('data-link');
    await button(page, 'Send').press('Enter');
    const shared = { text: `Play a game of Kalah with me!\n${link}`, fromTap: true };
    expect(await page.evaluate(() => window.shared)).toEqual(shared);
    return link;
  }

  const copied = await sendWith('NotAllowedError', 2);
  await page.getByText('Link copied').waitFor();
  await button(page, 'Send again').waitFor();
  await sendWith(null, 3);
  await button(page, 'Send again').waitFor();
  await sendWith('AbortError', 4);
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: 'Games' }).click();
  await expect(page.locator('[data-awaits=friend]')).toHaveCount(2);
  await expect(page.locator('[data-awaits=send]')).toHaveCount(1);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(copied);
});

test('a turn that counts as sent has Send again in words and in view, on the smallest screen', async ({
  page,
  site,
}) => {
  await page.addInitScript(() => (navigator.share = async () => {}));
  await page.setViewportSize({ width: 320, height: 568 });
  for (const game of ['moves=2', WHOLE_GAME]) {
    await page.goto(`${site.url}#/open?side=0&sent=1&${game}`);
    await button(page, 'Send').waitFor();
    const { smallestPit: pitWhileUnsent } = await measureBoard(page);
    await button(page, 'Send').press('Enter');
    await expect(button(page, 'Send again')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.visually-hidden', { hasText: 'Send again' })).toHaveCount(0);
    const { scrolls, smallestPit } = await measureBoard(page);
    expect(scrolls).toBe(false);
    if (game !== WHOLE_GAME) expect(smallestPit).toBe(pitWhileUnsent);
  }
});

offlineTest(
  'a message shared to the installed app opens its game, offline',
  async ({ page, site }) => {
    const { share_target: target } = JSON.parse(readFileSync('dist/manifest.webmanifest', 'utf8'));
    await page.goto(site.url);
    await offlineReady(page);
    site.stop();
    const address = new URL(target.action, site.url);
    address.searchParams.set(
      target.params.text,
      `Your move! ${site.url}#/open?side=1&moves=2&id=x.`,
    );
    await page.goto(address.href);
    await page.waitForURL(`${site.url}#/play`);
    await atRest(page);
    expect(await storedGames(page)).toMatchObject([{ id: 'x', moves: '2', near: 1 }]);
  },
);

test('Back from a game returns to the same place in a long library', async ({ page, site }) => {
  await page.goto(`${site.url}#/games`);
  const games = Array.from({ length: 60 }, (_, i) =>
    recordOf(`id=g${i}&south=${'Ann+'.repeat(i % 9)}`),
  );
  await page.getByText('No games yet').waitFor();
  await importBackup(page, writeBackup({ games, people: [], unreadable: [] }, 0).join(''));
  await page.getByText('60 added').waitFor();
  await button(page, 'Done').click();
  await page.locator('[data-game]').last().scrollIntoViewIfNeeded();
  const card = page.locator('[data-game]').nth(35);
  await card.hover();
  const { y } = await card.boundingBox();
  await card.click();
  await page.locator('[data-board]').waitFor();
  await page.goBack();
  await expect.poll(async () => (await card.boundingBox()).y).toBeCloseTo(y, -1);
});
