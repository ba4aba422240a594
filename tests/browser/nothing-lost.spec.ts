import { expect } from '@playwright/test';
import { played } from '../support/games';
import {
  atRest,
  boardIs,
  button,
  cell,
  clearSiteData,
  downloadBackup,
  fromHome,
  playMoves,
  shownCells,
  storedGames,
  tapTwice,
  test,
} from '../support/page';
import { fixture } from '../support/vectors';
import { reach } from '../support/views';

const expectBoard = (page, moves) =>
  expect.poll(() => shownCells(page)).toEqual(played(`moves=${moves}`).position.cells);

const fillStorage = (page) =>
  page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });

test('two tabs on one game follow each other, and both see it deleted', async ({
  page,
  site,
  context,
}) => {
  await page.goto(`${site.url}#/open?`);
  await boardIs(page, 'waiting');
  const second = await context.newPage();
  await second.goto(site.url);
  await playMoves(page, '12');
  await expectBoard(second, '12');
  await playMoves(second, '3');
  await expectBoard(page, '123');

  await Promise.all([cell(page, 3).click(), cell(second, 4).click()]);
  await Promise.all([atRest(page), atRest(second)]);
  const [{ moves }] = await storedGames(page);
  expect(moves).toMatch(/^123[45]$/);
  await Promise.all([expectBoard(page, moves), expectBoard(second, moves)]);

  await fromHome(second, 'Games');
  await button(second, 'More').click();
  await button(second, 'Delete').click();
  await expect(page.getByRole('button', { name: 'Together' })).toBeVisible();
  await expect(page.getByText('deleted in another tab')).toBeVisible();
  expect(await storedGames(page)).toEqual([]);
});

test('full storage gives a notice, a backup with the unsaved move, and a retry', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/open?moves=1`);
  await boardIs(page, 'waiting');
  await fillStorage(page);
  await playMoves(page, '23');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  expect((await downloadBackup(page)).games).toMatchObject([{ moves: '123' }]);
  await page.evaluate(() => void window.makeRoom());
  await button(page, 'Retry').click();
  await expect(page.getByRole('alert')).toBeHidden();
  expect(await storedGames(page)).toMatchObject([{ moves: '123' }]);
});

test('when the browser drops the database, the next move saves the whole game again', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/open?moves=1`);
  await boardIs(page, 'waiting');
  await clearSiteData(page, 'indexeddb');
  await playMoves(page, '2');
  expect(await storedGames(page)).toMatchObject([{ moves: '12' }]);
});

test('a backup holds the game on the board after the browser dropped the database', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/open?moves=12`);
  await boardIs(page, 'waiting');
  await clearSiteData(page, 'indexeddb');
  expect((await downloadBackup(page)).games).toMatchObject([{ moves: '12' }]);
});

test('a database from before there were people opens on Home with its people', async ({
  page,
  site,
}) => {
  const { entries } = JSON.parse(fixture('database-format-2.json'));
  // A page of the site that does not start the app.
  await page.goto(`${site.url}manifest.webmanifest`);
  await page.evaluate(async (entries) => {
    const request = indexedDB.open('kalah');
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore('kalah');
      for (const [key, value] of entries) store.put(value, key);
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, entries);

  await page.goto(`${site.url}#/home`);
  await expect(page.locator('html')).toHaveAttribute('lang', 'tr');
  await page.locator('[href="#/settings"]').click();
  await page.getByRole('combobox').selectOption('en');
  await fromHome(page);
  await page.getByRole('link', { name: /^Ann .* A friend is waiting for somebody else/ }).click();
  await expect(page.locator('[data-person] bdi')).toHaveText(['Ann', 'Bo', 'Cat']);
  await button(page, 'Cat A friend is waiting').click();
  await page.getByRole('button', { name: 'Bo' }).click();
  await expectBoard(page, '23');
});

test('a part that fails to load is not reloaded over an unsaved game', async ({ page, site }) => {
  await page.goto(`${site.url}#/open?moves=1`);
  await boardIs(page, 'waiting');
  await fillStorage(page);
  await playMoves(page, '23');
  await page.route('**/assets/*.js', (route) => route.abort());
  await fromHome(page, 'Learn');
  await button(page, 'Reload').click();
  await expect(page.getByText('would lose a game that is not saved')).toBeVisible();

  await page.unrouteAll();
  await page.evaluate(() => void window.makeRoom());
  await button(page, 'Reload').click();
  await expect(page.getByText('Playing well')).toBeVisible();
  expect(await storedGames(page)).toMatchObject([{ moves: '123' }]);
});

test('a double tap on Delete deletes one game, and two deletes are undone from another screen', async ({
  page,
  site,
}) => {
  await reach(page, site.url, {
    steps: [...[1, 2, 3, 4].map((pit) => `#/open?moves=${pit}`), '#/games'],
    sign: '[data-game]:nth-child(4)',
  });
  await button(page, 'More').nth(1).click();
  await button(page, 'Delete').click();
  await page.getByText('3 games').waitFor();
  await button(page, 'More').nth(1).click();
  await button(page, 'Delete').hover();
  const { x, y } = await button(page, 'Delete').boundingBox();
  await tapTwice(page, { x: x + 20, y: y + 20 }, () => page.getByText('2 games').waitFor());
  await fromHome(page, 'Settings');
  await page.getByText('Look and sound').waitFor();
  expect(await storedGames(page)).toHaveLength(2);
  for (const count of [3, 4]) {
    await button(page, 'Undo').press('Enter');
    await expect.poll(() => storedGames(page)).toHaveLength(count);
  }
});
