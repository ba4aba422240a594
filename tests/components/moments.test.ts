import { cleanup, screen } from '@testing-library/svelte';
import { expect, test } from 'vitest';
import { movesOf } from '../../src/game/timeline';
import { loadInsights } from '../../src/storage/reviews';
import { localEngine, manualEngine } from '../support/engine';
import { afterLinks, put } from '../support/fakes';
import { randomGame } from '../support/games';
import {
  caption,
  cell,
  counts,
  eventually,
  find,
  findText,
  openApp,
  press,
  user,
} from '../support/screen';

/** I could capture with pit 1, but play pit 3 and resign. */
const MISSED = 'board=1,0,2,0,1,9,1,0&moves=3&resigned=0';
const marks = () =>
  [...document.querySelectorAll('[data-mark]')].map(
    ({ dataset }) => `${dataset.cell} ${dataset.mark}`,
  );
const title = () => document.querySelector('h1').textContent;

test('a mistake is asked before the move, both lines are played, and then it is explained', async () => {
  const { clock } = await openApp(`#/open?${MISSED}&side=0`);
  await press('Review', 'link');
  await find('heading', 'This cost most');
  expect([counts(), marks(), caption()]).toEqual([
    '1,0,2,0,1,9,1,0',
    ['2 wrong'],
    'You played pit 3. Can you find a better move?',
  ]);
  expect(
    document.querySelectorAll('main :is(a, button):not([data-cell])').length,
  ).toBeLessThanOrEqual(8);
  await user.click(cell(2));
  expect(caption()).toBe('Not that one. Try another pit.');

  await user.click(cell(0));
  const boards = new Set();
  for (let ticks = 0; ticks < 8; ticks++) await clock.advance(500).then(() => boards.add(counts()));
  expect(boards.size).toBe(3);
  expect([counts(), marks()]).toEqual(['1,0,2,0,1,9,1,0', ['0 right', '2 wrong']]);
  await findText(/^✕ cost \d+ stones\. ✓ leads to capturing \d+ stones more\.$/);
  expect(document.body.textContent).not.toMatch(/proven|estimate/);
  await press('Done');
  await find('heading', / wins$/);
});

test('a clean game says so, and the computer’s errors get no card', async () => {
  await openApp(
    '#/open?computer=0:1&board=1,7,1,1,0,2,1,0,1,0&rule=capture-opposite&moves=1&resigned=1',
  );
  await press('Review', 'link');
  await find('heading', 'A clean game');
  await find('button', 'Done');
});

test('between two people, each gets their own, three at most', async () => {
  const game = randomGame({ pits: 4, stones: 3, rule: 'capture-always', pie: false }, 3);
  await openApp(`#/open?pits=4&stones=3&south=Ann&north=Bo&moves=${movesOf(game)}`);
  await press('Review', 'link');
  await find('button', /^Next/);
  expect(caption()).toMatch(/Ann/);
  const [cards, buttons] = [[], []];
  for (let next; (next = screen.queryByRole('button', { name: /^Next/ })); await user.click(next)) {
    cards.push(title());
    buttons.push(next.textContent.trim());
  }
  expect(buttons.filter((each) => each === 'Next: Bo')).toHaveLength(1);
  expect(buttons.indexOf('Next: Bo')).toBeLessThan(3);
  expect(buttons.length).toBeLessThan(6);
  await press('Back');
  expect(title()).toBe(cards.at(-1));
});

test('a reload finds the same card, and an address with no such card finds the first', async () => {
  const game = randomGame({ pits: 4, stones: 3, rule: 'capture-always', pie: false }, 3);
  const { storage } = await openApp(`#/open?pits=4&stones=3&moves=${movesOf(game)}`);
  await press('Review', 'link');
  await find('button', /^Next/);
  const first = counts();
  await press(/^Next/);
  const [second, { hash }] = [counts(), location];
  expect(second).not.toBe(first);
  location.hash = hash.replace('card=2', 'card=1');
  await eventually(() => expect(counts()).toBe(first));
  for (const [address, cells] of [
    [hash, second],
    [`${hash}0`, first],
  ]) {
    cleanup();
    await openApp(address, { storage });
    await eventually(() => expect(counts()).toBe(cells));
  }
});

test('a game is reviewed when it ends, though nobody asks, and its mistake comes back', async () => {
  const { storage, game, visit } = await openApp(`#/open?${MISSED}&side=0`);
  await eventually(async () =>
    expect([...(await loadInsights(storage)).keys()]).toEqual([game.key]),
  );
  await visit('#/learn/puzzles');
  await findText('From your own games first: 1 to put right.');
});

test('a review that is cancelled and continued is kept, and leaving the full review loses nothing', async () => {
  const engine = manualEngine();
  const { storage, visit } = await openApp(`#/open?${MISSED}&side=0`, { engine });
  await press('Review', 'link');
  await press('Cancel');
  engine.ask = localEngine.ask;
  await press('Continue');
  await press('Full review', 'link');
  await visit('#/home');
  await eventually(async () => expect((await loadInsights(storage)).size).toBe(1));
});

test('a review that began under the cards goes on grading in the full review', async () => {
  const engine = manualEngine();
  await openApp(`#/open?${MISSED}&side=0`, { engine });
  await press('Review', 'link');
  await press('Full review', 'link');
  await find('region', 'Moves');
  engine.ask = localEngine.ask;
  for (const { question, signal, answer } of engine.requests.filter(
    ({ signal }) => !signal.aborted,
  ))
    answer(await localEngine.ask(question, signal));
  await find('button', /^Turning point/);
});

test('a summary that does not say which fault lost the game is made again', async () => {
  const { storage, game } = await afterLinks(`${MISSED}&side=0`);
  const faults = [{ index: 0, player: 0, kind: 'capturing', proven: true }];
  await put(storage, `insight:${game.key}`, { format: 2, moves: '3', accuracy: [1, null], faults });
  await openApp('#/games/records', { storage });
  await eventually(async () =>
    expect((await loadInsights(storage)).get(game.key).faults).toMatchObject([{ decisive: true }]),
  );
});

test('a game that ended unseen counts once its player looks at their records', async () => {
  const { storage } = await afterLinks(`${MISSED}&side=0`);
  await openApp('#/games/records', { storage });
  await findText('Commonest mistake: missing a capture, once.');
});

test('the mistake that lost a game comes back, though its size is only an estimate', async () => {
  const choices = [8, -6].map((value, choice) => ({
    ...{ choice: choice + 1, value, line: [choice + 1] },
    ...{ proven: false, least: -72, most: 72, published: false },
  }));
  const engine = { ask: async () => ({ depth: 9, provesMargins: true, choices }) };
  const { visit, storage } = await openApp('#/open?moves=3&resigned=0&side=0', { engine });
  await eventually(async () => expect((await loadInsights(storage)).size).toBe(1));
  await visit('#/learn/puzzles/mine');
  await findText('At move 1 you played pit 3. Find a better move.');
});

test('an unfinished game gets no cards, and the question about help instead', async () => {
  const { game, visit, engine } = await openApp('#/open?moves=12', { engine: manualEngine() });
  await visit(`#/games/${game.key}/review`);
  await findText(/still in play/);
  expect(engine.requests).toEqual([]);
});
