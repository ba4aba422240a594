import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from '@playwright/test';
import { findChromium } from '../../scripts/browsers';
import { legalPits } from '../../src/game/position';
import { pick, seededRandom } from '../../src/game/random';
import { played } from '../support/games';
import {
  atRest,
  boardIs,
  button,
  cell,
  downloadBackup,
  expect,
  playMoves,
  shownCells,
  storedGames,
  test,
} from '../support/page';

const expectBoard = (page, moves) =>
  expect.poll(() => shownCells(page)).toEqual(played(`moves=${moves}`).position.cells);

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

  await second.getByRole('link', { name: 'Games' }).click();
  await button(second, 'Delete').click();
  await expect(page.getByRole('dialog', { name: 'New game' })).toBeVisible();
  expect(await storedGames(page)).toEqual([]);
});

test('full storage gives a notice, a backup with the unsaved move, and a retry', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/open?moves=1`);
  await boardIs(page, 'waiting');
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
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
  context,
}) => {
  await page.goto(`${site.url}#/open?moves=1`);
  await boardIs(page, 'waiting');
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.clearDataForOrigin', {
    origin: new URL(site.url).origin,
    storageTypes: 'indexeddb',
  });
  await playMoves(page, '2');
  expect(await storedGames(page)).toMatchObject([{ moves: '12' }]);
});

/** Starts a browser in a process group of its own, so that it can be killed outright. */
async function startKillable(profile) {
  const flags = [
    '--headless',
    '--no-sandbox',
    '--no-first-run',
    '--disable-gpu',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--remote-debugging-port=0',
  ];
  const child = spawn(findChromium(), [...flags, `--user-data-dir=${profile}`, 'about:blank'], {
    detached: true,
  });
  const address = await new Promise((resolve) =>
    child.stderr.on('data', (text) => /ws:\S+/.exec(text)?.forEach(resolve)),
  );
  const browser = await chromium.connectOverCDP(address);
  return {
    page: await browser.contexts()[0].newPage(),
    async kill() {
      process.kill(-child.pid, 'SIGKILL');
      await once(child, 'close');
    },
  };
}

test('killed 50 times during a game, it reopens with every move whose sowing had finished', async ({
  site,
}, { outputDir }) => {
  test.setTimeout(900_000);
  const random = seededRandom(1);
  const game = (moves) => played(`stones=12&moves=${moves}`).position;
  let [finished, begun] = ['', ''];
  for (let kills = 0; kills <= 50; kills++) {
    const { page, kill } = await startKillable(outputDir);
    try {
      await page.goto(kills === 0 ? `${site.url}#/open?stones=12` : site.url);
      await boardIs(page, 'waiting');
      const shown = String(await shownCells(page));
      finished = [finished, begun].find((moves) => String(game(moves).cells) === shown);
      expect(finished, `after ${kills} kills`).toBeDefined();

      const pit = pick(legalPits(game(finished)), random) + 1;
      begun = finished + pit;
      await page.keyboard.press(String(pit));
      // Every other kill comes at some moment around the write, and the rest after the sowing.
      await page.waitForTimeout(random() * 60);
      if (kills % 2) continue;
      await page.locator('[data-board]').click({ position: { x: 30, y: 30 } });
      await boardIs(page, 'waiting');
      finished = begun;
    } finally {
      await kill();
    }
  }
  expect(finished.length).toBeGreaterThan(25);
});
