import { existsSync } from 'node:fs';
import { WHOLE_GAME } from '../support/games';
import { serveSite } from '../support/site';
import { inBrowser } from './browser';
import { report } from './report';

const GAME = '#/open?moves=3641651262';
const LOST = `#/open?${WHOLE_GAME}&computer=1:2`;
const COUNTS = [3, 0, 2, 5, 1, 4, 2, 2, 0, 6, 1, 3];
const BOARD = '[data-state=waiting]';

/*
 * Each row has a name, and then today's way and that of b48080b. A way is its steps and the selector that shows
 * its end. A step is an address, the start of a control's name, or a field's place in a dialog and a digit for it.
 */
const SCREENS = [
  ['a first visit', [['#/'], '.home'], [['#/'], '[data-board]']],
  ['a game', [[GAME], BOARD], [[GAME], BOARD]],
  ['a new game for two', [['#/', 'Together'], 'dialog'], [[GAME, 'New game'], 'dialog']],
  ['a result', [[LOST], 'text=Review'], [[LOST], 'text=Review']],
  ['a review', [[LOST, 'Review'], '[data-mark]'], [[LOST, 'Review'], 'text=accuracy']],
  ['entering a board', [['#/solve'], '.keys'], [['#/analyse', 'Edit'], 'dialog']],
  ...[
    ['the study board', '#/analyse?moves=23', '[data-value]'],
    ['puzzles', '#/learn/puzzles', 'text=Solve it'],
  ].map(([name, hash, sign]) => [name, [[hash], sign], [[hash], sign]]),
];

const JOBS = [
  ['a new player: a first game', [['#/', 'Play'], BOARD], [['#/', 'Play the computer'], BOARD]],
  [
    'a family: a game for two',
    [['#/', 'Together', 'Start game'], BOARD],
    [['#/', 'Play together'], BOARD],
  ],
  [
    'a daily player: the next game',
    [[LOST, '#/', 'Play'], BOARD],
    [[LOST, '#/', 'Rematch'], BOARD],
  ],
  [
    'a daily player: today’s puzzle',
    [['#/', 'Puzzle'], '.coach'],
    [['#/', 'Learn', 'Puzzles', 'Solve it'], '.coach'],
  ],
  [
    'a daily player: the review of a loss',
    [[LOST, 'Review'], '[data-mark]'],
    [[LOST, 'Review'], 'text=accuracy'],
  ],
  [
    'distant friends: an invitation ready to send',
    [['#/', 'A friend'], '[data-join]'],
    [['#/', 'Invite a friend', 'Start game', '(You|Player 1), pit 2'], '[data-link]'],
  ],
  [
    'the best move of twelve pits',
    [['#/', 'Best move', ...COUNTS.map(String)], '[data-best]'],
    [
      ['#/', 'Analyse', 'Edit', ...COUNTS.map((count, i) => [i + 1, count]), 'Analyse'],
      '[data-value]',
    ],
  ],
  [
    'a student: the values of the first moves',
    [['#/', 'Learn', 'Analyse'], '[data-value]'],
    [['#/', 'Analyse'], '[data-value]'],
  ],
];

const CONTROLS = ':is(a, button, input, select, textarea, summary):not([data-cell], .moves *)';
/** Any sooner, a tap may be taken for the second of two. */
const TAP_GAP_MS = 500;

async function go(page, url, [steps, sign]) {
  let taps = 0;
  const inView = async () =>
    (await page.locator('dialog').count()) ? page.locator('dialog') : page;
  for (const step of steps) {
    await page.waitForTimeout(TAP_GAP_MS);
    if (Array.isArray(step)) {
      await page.locator('dialog input').nth(step[0]).fill(String(step[1]));
      taps += 2;
    } else if (step.startsWith('#')) await page.goto(url + step);
    else {
      const [view, name] = [await inView(), new RegExp(`^${step}`)];
      await view.getByRole('button', { name }).or(view.getByRole('link', { name })).first().click();
      taps++;
    }
  }
  await page.locator(sign).first().waitFor();
  await page.waitForTimeout(TAP_GAP_MS);
  return {
    taps,
    controls: await (await inView()).locator(CONTROLS).filter({ visible: true }).count(),
  };
}

export default async function ({ release }) {
  if (!existsSync(`${release}/dist`))
    return console.log('  Left out: give --release PATH, a checkout of b48080b after npm ci.');
  const earlier = await serveSite(`${release}/dist`);
  await inBrowser(async ({ url, newPage }) => {
    for (const [figure, rows] of Object.entries({ controls: SCREENS, taps: JOBS })) {
      for (const [name, ...ways] of rows) {
        const counts = [];
        for (const [i, site] of [url, earlier.url].entries()) {
          const page = await newPage({ reducedMotion: 'reduce', serviceWorkers: 'block' });
          counts.push((await go(page, site, ways[i]))[figure]);
          await page.close();
        }
        report(`${figure}, ${name}`, counts.join(' against '));
      }
    }
  }).finally(() => earlier.stop());
}
