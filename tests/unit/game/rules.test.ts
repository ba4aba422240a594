import { expect, test } from 'vitest';
import { rowOf, stored, sum } from '../../../src/game/position';
import { seededRandom } from '../../../src/game/random';
import { gameFrom, rematchOf } from '../../../src/game/record';
import { dealStart, DEFAULT_RULES, originOf, PRESETS } from '../../../src/game/rules';
import { variantOf } from '../../../src/game/variant';
import { gameOf } from '../../support/games';

const bestFirstTurn = (position) =>
  Math.max(
    stored(position.cells, 0),
    ...(position.turn === 0 ? variantOf('avalanche').legalMoves(position) : []).map(({ after }) =>
      bestFirstTurn(after),
    ),
  );

test('both sides get the same row of all their stones', () => {
  const { cells } = dealStart(DEFAULT_RULES, seededRandom(1));
  expect(rowOf(cells, 0)).toEqual(rowOf(cells, 1));
  expect(sum(rowOf(cells, 0))).toBe(36);
  expect(new Set(rowOf(cells, 0)).size).toBeGreaterThan(1);
});

test('no first turn of an avalanche deal stores more than a third, and some store just that', () => {
  const random = seededRandom(2);
  const bests = Array.from({ length: 60 }, () =>
    bestFirstTurn(dealStart(PRESETS[2].rules, random)),
  );
  expect(Math.max(...bests)).toBe(16);
});

test('dealing gives up after 1,000 tries', () => {
  let draws = 0;
  const evenly = () => (draws++ % 6) / 6 + 0.01;
  dealStart(PRESETS[2].rules, evenly);
  expect(draws).toBe(24_000);
});

test('a rematch swaps the starter, and each keeps their edge', () => {
  const rematch = rematchOf(gameOf('south=Ann&helped=0&moves=1'), seededRandom(1));
  expect(rematch.players.map(({ name, helped }) => [name, helped])).toEqual([
    [null, false],
    ['Ann', false],
  ]);
  expect(rematch).toMatchObject({ near: 1, start: gameOf('').start });
});

test.each([
  ['board=7,5,6,6,6,6,0,7,5,6,6,6,6,0', true],
  ['board=7,5,6,6,6,6,0,6,6,6,6,6,6,0', false],
  ['board=1,2,0,1,2,0', false],
])('a rematch of %s deals again: %s', (query, again) => {
  const game = gameOf(query);
  expect(rematchOf(game, seededRandom(1)).start !== game.start).toBe(again);
});

test.each([
  ['', 'even'],
  ['turn=1', 'even'],
  ['board=7,5,6,6,6,6,0,7,5,6,6,6,6,0', 'dealt'],
  ['board=6,6,6,6,6,6,1,6,6,6,6,6,6,0', 'set'],
])('the start of “%s” is %s', (query, origin) => {
  const { rules, start } = gameOf(query);
  expect(originOf(rules, start)).toBe(origin);
});

test.each([
  ['person', 1, { near: 0, remote: false, players: [{ name: 'Ann' }, { name: null }] }],
  ['remote', 1, { near: 1, remote: true, players: [{ name: null }, { name: 'Ann' }] }],
  ['computer', 0, { near: 0, players: [{ name: 'Ann' }, { name: null, level: 2 }] }],
])('a new game against a %s', (opponent, seat, expected) => {
  const setup = { opponent, seat, names: [' Ann', ''], level: 2, rules: DEFAULT_RULES };
  const game = gameFrom({ ...setup, randomStart: seat === 1 }, seededRandom(1));
  expect(game).toMatchObject(expected);
  expect(originOf(game.rules, game.start)).toBe(seat === 1 ? 'dealt' : 'even');
});
