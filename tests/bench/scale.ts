import { writeLink } from '../../src/game/link';
import { boardIs, playMoves } from '../support/page';
import { inBrowser } from './browser';
import { gamePage, heapOf, importGames, records } from './library';
import { median, ms, report } from './report';

const RUNS = 15;

/** In the page: does something, and gives the time until `isDone` holds and is painted. */
async function timeInPage([action, target]) {
  const frame = () => new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve, 500));
  const card = document.querySelectorAll('[data-game]')[2];
  const isDone = () =>
    action === 'link'
      ? location.hash === '#/play' && document.querySelector('[data-board]')
      : !card.isConnected;
  if (action !== 'link') card.querySelector('[aria-label=More]').click();
  await frame();
  const start = performance.now();
  if (action === 'link') location.hash = target;
  else [...document.querySelectorAll('dialog button')].at(-1).click();
  while (!isDone()) await frame();
  await frame();
  return performance.now() - start;
}

async function timesOf(page, action, target = () => '') {
  const times = [];
  for (let run = 0; run < RUNS; run++)
    times.push(await page.evaluate(timeInPage, [action, target(run)]));
  return median(times);
}

async function listAll(page, url) {
  await page.goto(`${url}#/games`);
  await page.getByText(/^[\d,]{3,} games$/).waitFor({ timeout: 300_000 });
}

async function measure(context, count) {
  const games = records(count);
  const page = await gamePage(context);
  report(`importing ${count} games`, ms(await importGames(page, games)));
  await page.goto(`${context.url}#/play`);
  await page.reload();
  const link = await timesOf(page, 'link', (run) => `#/open?${writeLink(games[run * 50])}`);
  await listAll(page, context.url);
  const deleting = await timesOf(page, 'delete');

  await page.goto(`${context.url}#/open?`);
  await boardIs(page, 'waiting');
  const second = await page.context().newPage();
  await listAll(second, context.url);
  const heaps = [await heapOf(second)];
  const devtools = await page.context().newCDPSession(second);
  for (const pit of '36416512') {
    await playMoves(page, pit);
    // Not collected first, so that a reading in progress would show.
    heaps.push((await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6);
  }
  await page.context().close();
  return { link, deleting, heaps };
}

export default () =>
  inBrowser(async (context) => {
    const [few, many] = [await measure(context, 1000), await measure(context, 100_000)];
    for (const [what, name, most] of [
      ['opening a link with an id', 'link', 1.5],
      ['deleting a game', 'deleting', 2],
    ]) {
      const ratio = many[name] / few[name];
      const figure = `${ms(many[name])} against ${ms(few[name])}, ${ratio.toFixed(2)}×`;
      report(`${what}, 100,000 games against 1,000`, figure, `within ${most}×`, ratio <= most);
    }
    const [before, most] = [many.heaps[0], Math.max(...many.heaps)];
    const figure = `${before.toFixed(0)} MB, at most ${most.toFixed(0)} MB`;
    report(
      'a second tab’s heap over eight moves in the first',
      figure,
      'flat',
      most < 1.25 * before,
    );
  });
