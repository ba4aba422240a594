import { expect, test } from 'vitest';
import { Practice } from '../../src/features/learn/practice.svelte';
import { PUZZLES } from '../../src/features/learn/puzzles';
import { PRESETS } from '../../src/game/rules';
import { testApp } from '../support/fakes';

const BY_ID = new Map(PUZZLES.map((puzzle) => [puzzle.id, puzzle]));

function practising(details = {}) {
  const tab = testApp();
  tab.people.describe(tab.people.current.id, details);
  const practice = new Practice(tab);
  const next = () => BY_ID.get(practice.next);
  function take(solves) {
    const puzzle = next();
    if (solves) tab.people.finish('puzzle', puzzle.id);
    practice.leave(puzzle.id);
    return puzzle;
  }
  return { practice, next, take };
}

test.each([
  ['pip', 'easy'],
  ['clover', 'medium'],
  ['5', 'hard'],
])('somebody who is matched with %s starts on %s puzzles', (opponent, difficulty) => {
  expect(practising({ next: { opponent, seat: 0 } }).next().difficulty).toBe(difficulty);
});

test('puzzles get harder as they are solved, and easier as they are passed over', () => {
  const { take, next } = practising();
  for (let solved = 0; solved < 8; solved++) expect(take(true).difficulty).toBe('easy');
  for (let passed = 0; passed < 2; passed++) expect(take(false).difficulty).toBe('medium');
  expect(next().difficulty).toBe('easy');
});

test.each(PRESETS)('under $id’s rules none comes twice before all have come', ({ rules }) => {
  const { practice, take } = practising({ usual: { rules } });
  const taken = practice.puzzles.map((_, i) => take(i % 2));
  expect(new Set(taken).size).toBe(taken.length);
  expect(taken.every(({ rule }) => rule === rules.rule)).toBe(true);
});
