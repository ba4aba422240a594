import { expect, test } from 'vitest';
import { rowOf, stored, sum } from '../../../src/game/position';
import { seededRandom } from '../../../src/game/random';
import { originOf } from '../../../src/game/origin';
import { dealStart, DEFAULT_RULES, PRESETS } from '../../../src/game/rules';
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

test.each([
  ['', 'even'],
  ['turn=1', 'even'],
  ['board=7,5,6,6,6,6,0,7,5,6,6,6,6,0', 'dealt'],
  ['board=6,6,6,6,6,6,1,6,6,6,6,6,6,0', 'set'],
])('the start of “%s” is %s', (query, origin) => {
  const { rules, start } = gameOf(query);
  expect(originOf(rules, start)).toBe(origin);
});
