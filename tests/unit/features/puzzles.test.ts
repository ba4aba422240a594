import { expect, test } from 'vitest';
import { analyse } from '../../../src/engine/analysis';
import { complete } from '../../../src/engine/budget';
import {
  dailyPuzzle,
  DIFFICULTIES,
  PUZZLE_RULES,
  PUZZLES,
  THEMES,
} from '../../../src/features/learn/puzzles';
import '../../support/engine';
import { at, under } from '../../support/games';

const DAILY = PUZZLES.filter(({ rule }) => rule.startsWith('capture'));

test('there are at least 200 different puzzles, of every theme and difficulty under both capture rules', () => {
  expect(new Set(PUZZLES.map(({ id }) => id)).size).toBe(PUZZLES.length);
  expect(PUZZLES.length).toBeGreaterThanOrEqual(200);
  const kinds = new Set(
    DAILY.map(({ rule, theme, difficulty }) => `${rule} ${theme} ${difficulty}`),
  );
  expect(kinds.size).toBe(2 * THEMES.length * DIFFICULTIES.length);
  for (const rule of PUZZLE_RULES)
    expect(PUZZLES.filter((each) => each.rule === rule).length).toBeGreaterThan(30);
});

test.each(PUZZLES)(
  'the solver confirms $id: one pit, and no other, reaches the goal',
  ({ board, rule, pit, value }) => {
    const [best, second] = complete(analyse(under(rule, at(board)), {})).moves;
    expect(best).toMatchObject({ pit, value, proven: true });
    expect(second.proven && Math.sign(second.value) < Math.sign(value)).toBe(true);
  },
);

test('the daily puzzle lasts a day, and none repeats before all have had one', () => {
  const on = (day, hour = 12) => dailyPuzzle(new Date(2026, 0, 1 + day, hour).getTime());
  expect(PUZZLES).toContain(on(-30_000));
  expect(on(0, 0)).toBe(on(0, 23));
  expect(new Set(DAILY.map((_, day) => on(day))).size).toBe(DAILY.length);
});
