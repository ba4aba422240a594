import { expect } from '@playwright/test';
import { pick, seededRandom } from '../../src/game/random';
import { timelineOf } from '../../src/game/record';
import { atRest, shownCells, storedEntries } from './page';

const KEYS = [
  '1',
  '2',
  '3',
  '4',
  '5',
  '6',
  '8',
  'Tab',
  'Enter',
  'Escape',
  'ArrowLeft',
  'ArrowRight',
];
const ROUTES = [
  'play',
  'play',
  'play',
  'play',
  'home',
  'home',
  'people',
  'opponents',
  'games',
  'games/records',
  'games/backup',
  'analyse',
  'analyse?moves=3641651262',
  'solve',
  'solve?board=3,0,2,5,1,4,9,2,2,0,6,1,3,10',
  'learn',
  'learn/puzzles',
  'settings',
];
const LINKS = [
  'computer=1:2',
  'computer=0:5&pie=1',
  'computer=1:6&stones=2',
  'rule=avalanche&computer=0:1&pits=4',
  'pits=3&stones=2&id=same',
  'rule=mangala.finisher.majority&stones=3&computer=1:4',
  'side=1&moves=2&id=far',
  'moves=11',
  'stones=2&clock=60-2-0-0&match=3-0-0-0-m',
  'stones=3&moves=4625&resigned=0&computer=1:2',
];

/** In the page: checks that no stone is lost, and gives the middle of one control among `selector`. */
function lookAt([selector, chance]) {
  const board = document.querySelector('[data-board]');
  const shown = [...document.querySelectorAll('[data-cell]')].reduce(
    (total, cell) => total + Number(cell.dataset.count),
    0,
  );
  const held = board?.querySelectorAll('.hand .stone').length;
  if (board && shown + held !== board.querySelectorAll('.stone').length)
    throw new Error('A stone is missing.');
  const controls = [
    ...(document.querySelector('dialog[open]') ?? document).querySelectorAll(selector),
  ].filter(
    (control) =>
      control.checkVisibility() &&
      !control.textContent.includes('Install') &&
      !('join' in control.dataset),
  );
  const control = controls[Math.floor(chance * controls.length)];
  control?.scrollIntoView({ block: 'nearest' });
  const box = control?.getBoundingClientRect();
  return box ? [box.x + box.width / 2, box.y + box.height / 2] : [1, 1];
}

async function expectSavedGameOnScreen(page) {
  await page.evaluate(() => (location.hash = '#/play'));
  await page.locator('main[aria-label=Play]').waitFor();
  await expect(async () => {
    await page.evaluate(() => document.querySelector('[data-state=sowing]')?.click());
    await page
      .locator('[data-board]:is([data-state=waiting], [data-state=over]), .home')
      .waitFor({ timeout: 300 });
    const entries = await storedEntries(page);
    const record =
      entries[`game:${await page.evaluate(() => sessionStorage.getItem('kalah:game'))}`]?.record;
    // With its game deleted, the tab shows Home.
    const cells = record ? timelineOf(record).position.cells : [];
    expect(await shownCells(page)).toEqual(cells);
  }).toPass({ timeout: 60_000, intervals: [50] });
}

/** Taps, types, undoes, navigates and reloads at random, and throws at the first thing wrong. */
export async function actAtRandom(page, url, actions, seed) {
  const random = seededRandom(seed);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('filechooser', () => {});
  const tap = async (selector) =>
    page.mouse.click(...(await page.evaluate(lookAt, [selector, random()])));
  const goTo = (hash) => page.evaluate((to) => (location.hash = to), hash);
  const habits = [
    [40, () => tap('button[data-cell], dialog .primary')],
    [
      24,
      () => tap('main :is(button, a, input), dialog :is(button, a, input, summary), aside button'),
    ],
    [21, () => page.keyboard.press(pick(KEYS, random))],
    [6, () => tap('.steps button, .tools button:nth-child(-n + 2), .tiles button, .edit')],
    [6, () => goTo(`#/${pick(ROUTES, random)}`)],
    [2, () => goTo(`#/open?${pick(LINKS, random)}`)],
    [1, () => page.reload().then(() => page.locator('main').waitFor())],
  ].flatMap(([weight, habit]) => Array(weight).fill(habit));

  await page.goto(`${url}#/open?computer=1:3`);
  await atRest(page);
  for (let done = 1; done <= actions; done++) {
    await pick(habits, random)();
    if (done % 100 === 0) await expectSavedGameOnScreen(page);
    expect(errors, `after ${done} actions`).toEqual([]);
  }
}
