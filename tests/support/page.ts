import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { serveSite } from './site';

/** Every test gets the built site, and fails on a page error, a policy breach or a foreign request. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find fixtures
  async site({}, use) {
    const site = await serveSite();
    await use(site);
    site.stop();
  },
  async context({ context, site }, use) {
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('request', (request) => {
      const url = request.url().replace(/^blob:/, '');
      if (!url.startsWith(new URL(site.url).origin)) faults.push(`request to ${url}`);
    });
    await context.addInitScript(() =>
      addEventListener('securitypolicyviolation', (event) => {
        throw new Error(`policy breach: ${event.violatedDirective}`);
      }),
    );
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** A test in which the app installs its service worker, as it does for a player. */
export const offlineTest = test.extend({ serviceWorkers: 'allow' });

export const cell = (page, index) => page.locator(`[data-cell="${index}"]`);
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const boardIs = (page, state) => page.locator(`[data-board][data-state=${state}]`).waitFor();
export const atRest = (page) =>
  page.locator('[data-board]:is([data-state=waiting], [data-state=over])').waitFor();

export const shownCells = (page) =>
  page.$$eval('[data-cell]', (cells) => cells.map(({ dataset }) => Number(dataset.count)));

export const offlineReady = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller);

/** Plays moves in link notation, by clicking as a person would. */
export async function playMoves(page, moves) {
  let previous;
  for (const pit of moves) {
    await boardIs(page, 'waiting');
    const turn = await page.locator('[data-board]').getAttribute('data-turn');
    const index = (turn * (await shownCells(page)).length) / 2 + (pit - 1);
    if (index === previous) await page.waitForTimeout(320);
    await cell(page, (previous = index)).click();
  }
  await atRest(page);
}

/** Everything in the app's database, read from inside the page. */
export const storedEntries = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('kalah'));
    const store = database.transaction('kalah').objectStore('kalah');
    const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, i) => [key, values[i]]));
  });

export const SIZES = [
  { width: 320, height: 568, smallestPit: 44 },
  { width: 390, height: 844, smallestPit: 64 },
  { width: 844, height: 390, smallestPit: 64 },
  { width: 820, height: 1180, smallestPit: 90 },
  { width: 1280, height: 720, smallestPit: 90 },
];

export const measureBoard = (page) =>
  page.evaluate(() => {
    const pits = [...document.querySelectorAll('button[data-cell]')].map((pit) =>
      pit.getBoundingClientRect(),
    );
    const scrolls = [document.documentElement, document.querySelector('main')].some(
      (box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth,
    );
    return {
      smallestPit: Math.min(...pits.flatMap(({ width, height }) => [width, height])),
      scrolls,
    };
  });

export const storedGames = async (page) =>
  Object.entries(await storedEntries(page)).flatMap(([key, value]) =>
    key.startsWith('game:') && value.record ? [value.record] : [],
  );

/** Plays the first pit that holds stones, until the game is over. */
export async function playToEnd(page) {
  await atRest(page);
  while (await page.locator('[data-state=waiting]').count()) {
    await page.locator('.playable').first().click();
    await atRest(page);
  }
}

/** Follows these links from Home, with no reload on the way. */
export async function fromHome(page, ...links) {
  for (const name of ['Home', ...links])
    await page.getByRole('link', { name, exact: true }).click();
}

export async function downloadBackup(page) {
  await fromHome(page, 'Games', 'Backup');
  return pressBackUp(page);
}

export async function pressBackUp(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Back up').click(),
  ]);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

export const importBackup = (page, text) =>
  page.locator('[type=file]').setInputFiles({
    name: 'backup.json',
    mimeType: 'application/json',
    buffer: Buffer.from(text),
  });

export async function clearSiteData(page, storageTypes) {
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes });
}

/** Taps a point twice. The second waits for `between`, so it is stamped as 300 ms after the first. */
export async function tapTwice(page, point, between) {
  const input = await page.context().newCDPSession(page);
  const now = Date.now() / 1000 + 1;
  for (const timestamp of [now, now + 0.3]) {
    if (timestamp > now) await between();
    for (const type of ['mousePressed', 'mouseReleased']) {
      await input.send('Input.dispatchMouseEvent', {
        type,
        timestamp,
        ...point,
        button: 'left',
        clickCount: 1,
      });
    }
  }
}
