import { expect, test } from 'vitest';
import { accuracyOf, judge, keyMove } from '../../../src/features/review/grading';
import {
  describeBetter,
  describeChoice,
  retryTask,
  summarise,
} from '../../../src/features/review/verdicts';
import { follow } from '../../../src/game/timeline';
import { valueWithin } from '../../../src/game/value';
import { played } from '../../support/games';

/** An analysis whose pits, from the first, have these bounds and guesses. */
const bounded = (provesMargins, ...values) => ({
  provesMargins,
  choices: values.map((each, choice) => ({ ...valueWithin(...each), choice, line: [choice] })),
});
const valued = (proven, ...values) =>
  bounded(true, ...values.map((value) => (proven ? [value, value, value] : [-72, 72, value])));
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

test('a summary counts the faults of each grade', () => {
  expect(summarise([judged(0, 0), judged(2, 0), judged(9, 1)])).toBe(
    'Sound moves: 1 of 3. 1 blunder, 1 slip.',
  );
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

test.each([
  ['a narrower win', [1, 72, 20], [1, 72, 2], 'good', 'result'],
  ['a wider loss', [-72, -1, -2], [-72, -1, -20], 'good', 'result'],
  ['one of two draws', [0, 0, 0], [0, 0, 0], 'best', 'result'],
  ['a draw for a win', [1, 72, 20], [0, 0, 0], 'mistake', 'result'],
  ['a loss for a win', [1, 72, 1], [-72, -1, -1], 'blunder', 'result'],
  ['what seems a narrower win', [-72, 72, 20], [-72, 72, 4], 'good', null],
  ['what seems a loss for a win', [-72, 72, 3], [-72, 72, -3], 'mistake', null],
])('where a majority ends the game, %s is graded by who wins', (_, best, second, grade, proof) => {
  expect(judge(1, [bounded(false, best, second)])).toMatchObject({ grade, proof });
});

test.each([
  [1.5, 'good'],
  [3, 'mistake'],
])('a swap away from an estimated lead of %d is %s', (lead, grade) => {
  const analysis = valued(false, lead, -lead);
  analysis.choices[1].choice = 's';
  expect(judge('s', [analysis]).grade).toBe(grade);
});

test.each([
  [
    [4, 4, 4],
    [-2, -2, -2],
    'Your pit 2 gave away 6 stones. Pit 1 was better: a proven win by 4, instead of a proven loss by 2.',
  ],
  [[2, 30, 4], [-30, 0, -2], 'Your pit 2. That let a proven win go. Pit 1 was better.'],
  [
    [0, 30, 4],
    [-30, -2, -2],
    'Your pit 2. That turned at least a draw into a loss. Pit 1 was better.',
  ],
  [
    [8, 8, 8],
    [-30, 30, 2],
    'Your pit 2 gave away about 6 stones. Pit 1 was better: about 8 ahead, instead of about 2 ahead.',
  ],
])('the verdict on %j against %j is all proof or all estimate', (best, second, words) => {
  const judgement = judge(1, [bounded(true, best, second)]);
  const said = [describeChoice(judgement, { name: '', you: true }), describeBetter(judgement)];
  expect(said.join(' ')).toBe(words);
});
