import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import { DEFAULT_RULES } from '../../src/game/rules';
import { movesOf } from '../../src/game/timeline';
import { writeBackup } from '../../src/storage/backup';
import { personIdFor } from '../../src/storage/old-records';
import { playedBy, randomGame } from '../support/games';
import { boardIs, button, fromHome, pressBackUp } from '../support/page';
import { inBrowser } from './browser';
import { median, ms, percent, report, timed } from './report';

const RUNS = 21;

export function records(count) {
  return Array.from({ length: count }, (_, i) => {
    const rival = i % 3 ? `north=Rival${i % 7}` : `computer=1:${(i % 6) + 1}`;
    const moves = movesOf(randomGame(DEFAULT_RULES, i));
    return playedBy(`south=Person${i % 5}&${rival}&id=g${i}`, {
      moves,
      createdAt: 1.7e12 + i * 1e6,
      updatedAt: 1.7e12 + i * 1e6,
      order: 1.7e12 + i * 1e6,
    });
  });
}

/** Goes to a screen from the board. Gives the times until each selector is painted, and the longest task. */
const open = (page, hash, selectors) =>
  page.evaluate(
    async ([hash, selectors]) => {
      const frame = () => new Promise(requestAnimationFrame);
      location.hash = '#/play';
      await new Promise((resolve) => setTimeout(resolve, 500));
      let longest = 0;
      const tasks = new PerformanceObserver((list) =>
        list.getEntries().forEach(({ duration }) => (longest = Math.max(longest, duration))),
      );
      tasks.observe({ type: 'longtask' });
      const start = performance.now();
      location.hash = hash;
      const times = [];
      for (const [selector, text] of selectors) {
        while (!document.querySelector(selector)?.textContent.includes(text)) await frame();
        await frame();
        times.push(performance.now() - start);
      }
      await frame();
      tasks.disconnect();
      return { times, longest };
    },
    [hash, selectors],
  );

const scroll = (page) =>
  page.evaluate(async () => {
    let [onTime, previous] = [0, await new Promise(requestAnimationFrame)];
    for (let frames = 0; frames < 300; frames++) {
      document.querySelector('main').scrollTop += 40;
      const now = await new Promise(requestAnimationFrame);
      if (now - previous < 25) onTime++;
      previous = now;
    }
    return onTime / 300;
  });

const [BOARD, HOME] = ['[data-state=waiting]', '[data-opponent]'];

/** Reloads the page, and gives the time from the start of that until it showed the board or Home. */
async function startUp(page, selector) {
  await page.reload();
  await page.locator(selector).waitFor();
  await page.waitForTimeout(300);
  return page.evaluate((selector) => window.shownAt[selector], selector);
}

async function timedPage({ url, newPage }, hash) {
  const page = await newPage();
  await page.addInitScript(
    (selectors) => {
      window.shownAt = {};
      new MutationObserver(() => {
        for (const each of selectors)
          if (!window.shownAt[each] && document.querySelector(each))
            window.shownAt[each] = performance.now();
      }).observe(document, { childList: true, subtree: true });
    },
    [BOARD, HOME],
  );
  await page.goto(url + hash);
  return page;
}

export async function gamePage(context) {
  const page = await timedPage(context, '#/open?moves=1&id=open');
  await boardIs(page, 'waiting');
  return page;
}

const goTo = (page, hash) => page.evaluate((hash) => (location.hash = hash), hash);

/** The median time of some work on each page. They take turns, so that a busy spell slows them alike. */
async function mediansOf(pages, work) {
  const times = pages.map(() => []);
  for (let run = 0; run < RUNS; run++)
    for (const [i, page] of pages.entries()) times[i].push(await work(page, run));
  return times.map(median);
}

/** Types a new name for somebody, and gives the time from Save until the database holds it. */
async function rename(page, id, name) {
  await page.locator(`[data-person="${id}"] + button`).click();
  await page.getByRole('textbox').fill(name);
  await page.waitForTimeout(500);
  return button(page, 'Save').evaluate(
    async (save, [id, name]) => {
      const result = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open('kalah'));
      const stored = () =>
        result(database.transaction('kalah').objectStore('kalah').get(`person:${id}`));
      const start = performance.now();
      save.click();
      while ((await stored()).name !== name);
      const time = performance.now() - start;
      database.close();
      return time;
    },
    [id, name],
  );
}

/** Imports a backup of these games through the screen, and gives how long that took. */
export async function importGames(page, games) {
  const folder = mkdtempSync(`${tmpdir()}/kalah-`);
  const backup = writeBackup({ games, unreadable: [], people: [] }, 0);
  writeFileSync(`${folder}/backup.json`, backup.join(''));
  await goTo(page, '#/games');
  await page.locator('[data-game]').waitFor();
  const [time] = await timed(async () => {
    await page.locator('[type=file]').setInputFiles(`${folder}/backup.json`);
    await page.getByText(`${games.length} added`).waitFor({ timeout: 600_000 });
  });
  await page.keyboard.press('Escape');
  rmSync(folder, { recursive: true });
  return time;
}

export async function heapOf(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
}

async function measurePeople(context, page, count) {
  function compare(what, [many, few], most) {
    const figure = `${ms(many)} against ${ms(few)}, ${(many / few).toFixed(2)}×`;
    const isJudged = count === 10_000;
    report(what, figure, isJudged ? `within ${most}×` : '', !isJudged || many <= most * few);
  }

  const empty = await timedPage(context, '#/home');
  await goTo(page, '#/home');
  const homes = await mediansOf([page, empty], (each) => startUp(each, HOME));
  compare(`Home on screen against no games, median of ${RUNS}`, homes, 1.2);
  await empty.close();

  const small = await gamePage(context);
  await importGames(small, records(100));
  for (const each of [page, small]) {
    await goTo(each, '#/people');
    await each.reload();
  }
  const id = personIdFor('Person0');
  const renames = await mediansOf([page, small], (each, run) => rename(each, id, `Renamed${run}`));
  compare(`renaming a person against 100 games, median of ${RUNS}`, renames, 1.5);
  await small.close();
}

async function measure(context, count) {
  const judged = (target) => (count === 10_000 ? target : '');
  const games = records(count);
  console.log(`  with ${count} games`);

  const page = await gamePage(context);
  const importing = await importGames(page, games);
  report('import', ms(importing), judged('under 5 s'), importing < 5000);

  await fromHome(page, 'Games', 'Backup');
  const [saving, backup] = await timed(() => pressBackUp(page));
  const equal = isDeepStrictEqual(
    backup.games.filter(({ id }) => id !== 'open'),
    games.toReversed(),
  );
  report(
    'backup',
    `${ms(saving)}, ${equal ? 'every game equal' : 'games differ'}`,
    judged('under 5 s'),
    saving < 5000 && equal,
  );

  await goTo(page, '#/play');
  const empty = await gamePage(context);
  const [full, bare] = await mediansOf([page, empty], (each) => startUp(each, BOARD));
  await empty.close();
  report(
    `start-up, median of ${RUNS}`,
    `${ms(full)} against ${ms(bare)} empty`,
    judged('within 10%'),
    count < 10_000 || full <= 1.1 * bare,
  );

  const list = await open(page, '#/games', [
    ['[data-game]', ''],
    ['main [role=status]', `${(count + 1).toLocaleString('en')} games`],
  ]);
  report(
    'library',
    `first screen ${ms(list.times[0])}, all read ${ms(list.times[1])}`,
    judged('first screen under 300 ms'),
    list.times[0] < 300,
  );
  report('frames on time while scrolling', percent(await scroll(page)));
  report('heap with the library open', `${(await heapOf(page)).toFixed(1)} MB`);

  const { times, longest } = await open(page, '#/games/records', [['dl', '']]);
  report(
    'statistics',
    `${ms(times[0])}, longest task ${longest ? ms(longest) : 'under 50 ms'}`,
    judged('under 1 s'),
    times[0] < 1000,
  );

  await measurePeople(context, page, count);
  await page.close();
}

export default () =>
  inBrowser(async (context) => {
    for (const count of [1000, 10_000]) await measure(context, count);
  });
