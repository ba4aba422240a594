import { expect, test } from 'vitest';
import { dealStart } from '../../../src/game/deal';
import { legalMoves } from '../../../src/game/move';
import { rowOf, stored, sum } from '../../../src/game/position';
import { seededRandom } from '../../../src/game/random';
import { rematchOf } from '../../../src/game/record';
import { DEFAULT_RULES, PRESETS } from '../../../src/game/rules';
import { gameOf } from '../../support/games';

const bestFirstTurn = (position) =>
  Math.max(
    stored(position.cells, 0),
    ...(position.turn === 0 ? legalMoves(position, 'avalanche') : []).map(({ after }) =>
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
    ['Player 2', false],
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
