import { expect, test } from 'vitest';
import { reasonFor } from '../../../src/game/reasons';
import { threatIn } from '../../../src/game/tactics';
import { variantOf } from '../../../src/game/variant';
import { describeValue, explainHint, signedValue } from '../../../src/words/coach';
import { at, under } from '../../support/games';

test.each([
  ['1,0,1,0,1,4,1,0', [0], 'Pit 1 captures 5 stones.'],
  ['1,1,1,0,1,1,1,0', [2, 0], 'Pit 3 lands in the store, which gives another move.'],
  ['1,1,1,0,3,1,1,0', [2, 1], 'Pit 3 gives another move, and leads to a capture of 4 stones.'],
  ['0,0,1,5,1,1,1,0', [2], 'Pit 3 ends the game: a proven win by 3.'],
  ['0,3,1,0,1,0,2,0', [1], 'Pit 2 saves pit 2 from being captured.'],
  ['1,3,1,0,1,0,2,0', [0], 'Pit 1 gains little now, but comes out best: a proven win by 3.'],
])('in %s, the line %j is explained', (cells, line, reason) => {
  expect(explainHint(under('capture-always', at(cells)), { line, value: 3, proven: true })).toBe(
    reason.includes('proven') ? reason : `${reason} With best play: a proven win by 3.`,
  );
});

test('a capture that is prepared is named', () => {
  const hint = { line: [3, 0, 0], value: 3, proven: false };
  expect(explainHint(under('capture-opposite', at('1,0,0,2,0,1,2,4,0,0')), hint)).toBe(
    'Pit 4 prepares a capture of 6 stones.',
  );
});

test.each([
  [4, true, '+4', 'a proven win by 4'],
  [-2, true, '−2', 'a proven loss by 2'],
  [0, true, '0', 'a proven draw'],
  [-0.2, false, '≈\u20090', 'about even'],
  [-2.5, false, '≈\u2009−3', 'about 3 behind'],
])('the value %d, proven %s', (value, proven, short, long) => {
  expect([signedValue({ value, proven }), describeValue({ value, proven })]).toEqual([short, long]);
});

test.each([
  [{ value: 7.6, least: 6, most: 30 }, '≈\u2009+8', 'a proven win by at least 6'],
  [{ value: 7.6, least: 2, most: 30 }, '≈\u2009+8', 'a proven win'],
  [{ value: -7.6, least: -30, most: -4 }, '≈\u2009−8', 'a proven loss by at least 4'],
  [{ value: 7.6, least: 0, most: 30 }, '≈\u2009+8', 'about 8 ahead'],
  [{ value: 2, published: true }, '+2', 'a win by 2, as published'],
])('the unfinished proof %j', (value, short, long) => {
  expect([signedValue(value), describeValue(value)]).toEqual([short, long]);
});

test('a move is not said to stop a capture that they reach by an extra move', () => {
  const board = under('capture-always', at('9,0,0,1,3,0,8,5,1,1,1,2,0,8'));
  expect(threatIn(board)).toMatchObject({ pit: 0 });
  expect(reasonFor(board, [4]).code).toBe('for.quiet');
  expect(threatIn({ ...board, variant: variantOf('avalanche') })).toBeNull();
});
