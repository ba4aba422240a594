import { expect } from '@playwright/test';
import { gameOf, played, WHOLE_GAME } from '../support/games';
import {
  boardIs,
  button,
  cell,
  importBackup,
  measureBoard,
  offlineReady,
  offlineTest,
  playMoves,
  shownCells,
  SIZES,
  storedGames,
  test,
} from '../support/page';
import { fixture } from '../support/vectors';
import { reach } from '../support/views';

offlineTest('a whole game is played with the server stopped', async ({ page, site }) => {
  await page.goto(site.url);
  await offlineReady(page);
  site.stop();
  await page.goto(`${site.url}#/open?stones=4`);
  await page.reload();
  await playMoves(page, gameOf(WHOLE_GAME).moves);
  await expect(page.getByRole('heading', { name: 'Player 2 wins' })).toBeVisible();
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: 'Settings' }).click();
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
});

test('a link replaces its history entry, so a reload adds nothing', async ({ page, site }) => {
  await page.goto(`${site.url}#/open?moves=12`);
  await playMoves(page, '3');
  await page.reload();
  await boardIs(page, 'waiting');
  expect(page.url()).toBe(`${site.url}#/play`);
  expect(await storedGames(page)).toHaveLength(1);
});

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' }, hasTouch: true });

  test('two quick reloads, one during sowing, leave the game whole', async ({ page, site }) => {
    await page.goto(`${site.url}#/open?moves=1`);
    await cell(page, 1).tap();
    await expect(cell(page, 2)).toHaveAttribute('data-count', '8');
    await page.reload();
    await page.reload();
    await boardIs(page, 'waiting');
    expect(await shownCells(page)).toEqual(played('moves=12').position.cells);
  });

  test('rapid taps make one move', async ({ page, site }) => {
    await page.goto(`${site.url}#/open?`);
    await boardIs(page, 'waiting');
    await page.evaluate(() => {
      for (const index of [0, 0, 0, 1, 1]) document.querySelector(`[data-cell="${index}"]`).click();
    });
    await boardIs(page, 'waiting');
    expect(await shownCells(page)).toEqual(played('moves=1').position.cells);
  });

  test('a long press previews and does not play', async ({ page, site, context }) => {
    await page.goto(`${site.url}#/open?`);
    const { x, y, width, height } = await cell(page, 0).boundingBox();
    const touch = await context.newCDPSession(page);
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await expect(page.getByText('Go again', { exact: true })).toBeVisible();
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(page.getByText('Go again', { exact: true })).toBeHidden();
    await expect(cell(page, 0)).toHaveAttribute('data-count', '6');
  });
});

for (const { width, height, smallestPit } of SIZES) {
  test(`at ${width}×${height} pits are large and nothing scrolls`, async ({ page, site }) => {
    await page.setViewportSize({ width, height });
    for (const pits of [2, 8, 6]) {
      await page.goto(`${site.url}#/open?pits=${pits}&moves=2&south=${'W'.repeat(12)}`);
      await expect(page.locator('button[data-cell]')).toHaveCount(2 * pits);
      expect((await measureBoard(page)).scrolls).toBe(false);
    }
    expect((await measureBoard(page)).smallestPit).toBeGreaterThanOrEqual(smallestPit);
  });
}

test('with no IndexedDB at all, play goes on under a notice', async ({ page, site }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await page.goto(site.url);
  await page.getByRole('button', { name: 'Together' }).click();
  await button(page, 'Start game').click();
  await playMoves(page, '12');
  await expect(page.getByRole('alert')).toContainText('not being saved');
  expect(await shownCells(page)).toEqual(played('moves=12').position.cells);
});

test('with site data blocked, the app opens, links open and an import ends', async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Blocked.', 'SecurityError');
    };
    window.BroadcastChannel = function () {
      refuse();
    };
    for (const name of ['indexedDB', 'sessionStorage'])
      Object.defineProperty(window, name, { get: refuse });
    navigator.locks.request = navigator.serviceWorker.register = async () => refuse();
  });
  await page.goto(`${site.url}#/open?moves=2&id=abc&computer=1:1`);
  await expect(page.getByText(/(Sprout|Chili|Cactus) sowed/)).toBeVisible();
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: 'Games' }).click();
  await page.getByRole('link', { name: 'Backup' }).click();
  await importBackup(page, fixture('backup-format-1.json'));
  await expect(page.getByText('The import stopped: storage is unavailable.')).toBeVisible();
});

test('Back and a tap outside close a dialog, which then leaves no step in the history', async ({
  page,
  site,
}) => {
  const dialog = page.getByRole('dialog');
  await reach(page, site.url, {
    steps: ['#/settings', '#/open?', 'button core/menu'],
    sign: 'menu/resign',
  });
  await page.goBack();
  await expect(dialog).toBeHidden();
  await button(page, 'Menu').click();
  await button(page, 'How to play').click();
  await page.getByText('Got it').waitFor();
  await page.mouse.click(3, 500);
  await expect(dialog).toBeHidden();
  await boardIs(page, 'waiting');
  await page.goBack();
  await expect(page.getByText('Look and sound')).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('overscroll-behavior-y', 'none');
});
