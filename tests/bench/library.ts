import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import { DEFAULT_RULES } from '../../src/game/rules';
import { movesOf } from '../../src/game/timeline';
import { writeBackup } from '../../src/storage/backup';
import { randomGame, recordOf } from '../support/games';
import { boardIs, downloadBackup } from '../support/page';
import { inBrowser } from './browser';
import { median, ms, percent, report, timed } from './report';

export function records(count) {
  return Array.from({ length: count }, (_, i) => {
    const rival = i % 3 ? `north=Rival${i % 7}` : `computer=1:${(i % 6) + 1}`;
    const moves = movesOf(randomGame(DEFAULT_RULES, i));
    return recordOf(`south=Person${i % 5}&${rival}&id=g${i}`, {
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

async function startUp(page) {
  await page.reload();
  await boardIs(page, 'waiting');
  await page.waitForTimeout(300);
  return page.evaluate(() => window.boardAt);
}

export async function gamePage({ url, newPage }) {
  const page = await newPage();
  await page.addInitScript(() =>
    new MutationObserver(() => {
      if (document.querySelector('[data-state=waiting]')) window.boardAt ??= performance.now();
    }).observe(document, { childList: true, subtree: true }),
  );
  await page.goto(`${url}#/open?moves=1&id=open`);
  await boardIs(page, 'waiting');
  return page;
}

/** Imports a backup of these games through the screen, and gives how long that took. */
export async function importGames(page, games) {
  const folder = mkdtempSync(`${tmpdir()}/kalah-`);
  writeFileSync(`${folder}/backup.json`, writeBackup({ games, unreadable: [] }, 0).join(''));
  await page.getByRole('link', { name: 'Games' }).click();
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

async function measure(context, count) {
  const judged = (target) => (count === 10_000 ? target : '');
  const games = records(count);
  console.log(`  with ${count} games`);

  const page = await gamePage(context);
  const importing = await importGames(page, games);
  report('import', ms(importing), judged('under 5 s'), importing < 5000);

  const [saving, backup] = await timed(() => downloadBackup(page));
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

  await page.getByRole('link', { name: 'Play' }).click();
  const empty = await gamePage(context);
  const [full, bare] = [[], []];
  for (let run = 0; run < 21; run++) {
    full.push(await startUp(page));
    bare.push(await startUp(empty));
  }
  await empty.close();
  report(
    'start-up, median of 21',
    `${ms(median(full))} against ${ms(median(bare))} empty`,
    judged('within 10%'),
    count < 10_000 || median(full) <= 1.1 * median(bare),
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
  await page.close();
}

export default () =>
  inBrowser(async (context) => {
    for (const count of [1000, 10_000]) await measure(context, count);
  });
