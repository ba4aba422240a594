import { expect, test } from 'vitest';
import { lessonTask } from '../../../src/coach/lesson-task';
import { BASICS, LESSONS } from '../../../src/coach/lessons';
import { leadOf, stored, sum } from '../../../src/game/position';
import { solutionOf } from '../../support/lessons';

test('the first four lessons take about a dozen moves', () => {
  const moves = LESSONS.slice(0, BASICS).flatMap(({ drills }) =>
    drills.map((drill) => solutionOf(lessonTask(drill)).pits.length),
  );
  expect(sum(moves)).toBe(10);
});

const quotingScores = LESSONS.flatMap(({ drills }) => drills).filter(({ praise }) =>
  /\d+ to \d+/.test(praise),
);

test.each(quotingScores)('the score in “$praise” is the real one', (drill) => {
  const { cells } = solutionOf(lessonTask(drill)).end.position;
  expect(drill.praise).toContain(`${stored(cells, 0)} to ${stored(cells, 1)}`);
});

test('holding stones back wins on every board of its lesson', () => {
  for (const drill of LESSONS.find(({ id }) => id === 'holding').drills) {
    expect(leadOf(solutionOf(lessonTask(drill)).end.position.cells, 0)).toBeGreaterThan(0);
  }
});
