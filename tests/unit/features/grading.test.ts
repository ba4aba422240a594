import { expect, test } from 'vitest';
import { analyse } from '../../../src/engine/analysis';
import { complete } from '../../../src/engine/budget';
import { accuracyOf, isPieOpening, judge, keyMove } from '../../../src/features/review/grading';
import { retryTask, summarise } from '../../../src/features/review/verdicts';
import { follow } from '../../../src/game/timeline';
import { explainHint } from '../../../src/words/coach';
import '../../support/engine';
import { at, played, under } from '../../support/games';

/** An analysis whose pits, from the first, have these values. */
const valued = (proven, ...values) => ({
  moves: values.map((value, pit) => ({ pit, value, proven, line: [pit] })),
});
const judged = (best, worse) => judge(1, [valued(true, best, worse)]);

test.each([
  [[valued(true, 4, 4)], 'best'],
  [[valued(true, 4, 2)], 'slip'],
  [[valued(true, 4, 0)], 'mistake'],
  [[valued(true, 4, -4)], 'blunder'],
  [[valued(false, 4, 3.5)], 'best'],
  [[valued(false, 4, 2)], 'good'],
  [[valued(false, 4, -2), valued(false, 4, -1)], 'mistake'],
  [[valued(false, 4, -2), valued(false, 4, 2.5)], 'good'],
  [[valued(false, 4, 2.5), valued(false, 4, -2)], 'good'],
  [[valued(false, 4, 3), valued(true, 4, -2)], 'mistake'],
])('searches %# grade the second move as %s', (analyses, grade) => {
  expect(judge(1, analyses).grade).toBe(grade);
});

test('the key move is the last fault that changed the result, or else the costliest', () => {
  const steps = (...pairs) => pairs.map((pair, index) => ({ index, judgement: judged(...pair) }));
  expect(keyMove(steps([2, -2], [2, 0], [-2, -20])).index).toBe(1);
  expect(keyMove(steps([-2, -4], [-2, -20], [9, 5])).index).toBe(1);
  expect(keyMove(steps([2, 2]))).toBeUndefined();
});

test('only the opening turn of a pie game goes ungraded', () => {
  expect([0, 1, 2, 3].map((index) => isPieOpening(played('pie=1&moves=1234'), index))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(isPieOpening(played('moves=12'), 0)).toBe(false);
});

test('a summary counts faults and stones, and says when they are estimates', () => {
  expect(summarise([judged(0, 0), judged(2, 0), judged(9, 1)])).toBe(
    'Sound moves: 1 of 3. 1 blunder, 1 slip: 10 stones given away.',
  );
  expect(summarise([judge(1, [valued(false, 4, 0)])])).toContain('about 4 stones');
  expect(summarise([judged(0, 0)])).toBe('No faults found.');
});

test('the stones given away are the difference of the two figures that are shown', () => {
  expect(judge(1, [valued(false, 3, -13.2), valued(false, 4.6, -13.6)]).loss).toBe(19);
});

test('accuracy is the mean score, which halves with every three stones given away', () => {
  expect([
    accuracyOf([judged(4, 4), judged(3, 0), judged(6, 0), judged(2, 2)]),
    accuracyOf([]),
  ]).toEqual([69, null]);
});

test('a second try accepts any move as good as the best', () => {
  const start = played('');
  const task = retryTask(start, 3, valued(true, 4, 4, 2, -6));
  expect([0, 1, 2, 3].map((pit) => task.respond(follow(start, [pit])).status)).toEqual([
    'solved',
    'solved',
    'wrong',
    'wrong',
  ]);
});

test('a move that wins by a majority is best, and is told by its real score', () => {
  const board = under('capture-opposite.majority', at('0,0,1,0,3,4,24,1,1,9,1,1,1,2'));
  const analysis = complete(analyse(board, {}));
  expect([2, 4, 5].map((pit) => judge(pit, [analysis]).grade)).toEqual(['best', 'best', 'best']);
  const hint = analysis.moves.find(({ pit }) => pit === 4);
  expect(explainHint(board, hint)).toBe('Pit 5 ends the game: a proven win by 23.');
  const earlier = under('capture-opposite.majority', at('0,0,0,0,2,1,23,3,3,3,3,3,3,4'));
  expect(explainHint(earlier, complete(analyse(earlier, {})).moves[0])).toMatch(/a proven win\.$/);
});
