import type { Skill } from '../../game/skills';
import { hashText } from '../../game/random';
import lines from './puzzles.json';

export const THEMES = ['capture', 'chain', 'defence', 'lap', 'hold', 'finish'] as const;
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export const PUZZLE_RULES = [
  'capture-always',
  'capture-opposite',
  'avalanche',
  'mangala.finisher',
] as const;
export type Theme = (typeof THEMES)[number];

export const THEME_FOR: Record<Skill, Theme> = {
  defending: 'defence',
  capturing: 'capture',
  chains: 'chain',
  holding: 'hold',
};

/** South is to move, and only `pit` wins or, where `value` is 0, draws. */
export interface Puzzle {
  /** Made from the position, so that progress outlives any change to the set. */
  id: string;
  rule: (typeof PUZZLE_RULES)[number];
  theme: Theme;
  difficulty: (typeof DIFFICULTIES)[number];
  board: string;
  pit: number;
  value: number;
}

export function writePuzzle(puzzle: Omit<Puzzle, 'id'>): string {
  const { rule, theme, difficulty, board, pit, value } = puzzle;
  return [rule, theme, difficulty, board, pit + 1, value].join(' ');
}

function parsePuzzle(line: string): Puzzle {
  const [rule, theme, difficulty, board, pit, value] = line.split(' ');
  const id = hashText(`${rule} ${board}`).toString(36);
  const answer = { pit: Number(pit) - 1, value: Number(value) };
  return { id, rule, theme, difficulty, board, ...answer } as Puzzle;
}

/** By rule, then theme, then from easy to hard. */
export const PUZZLES: readonly Puzzle[] = lines.map(parsePuzzle);

/** Everybody gets the same, so they keep to the rules that the first lessons teach. */
const DAILY = PUZZLES.filter(({ rule }) => rule.startsWith('capture'));

/** A prime larger than the set, so that stepping by it visits every puzzle before any repeats. */
const STRIDE = 1009;

/** The same for everyone on the same calendar day. */
export function dailyPuzzle(now: number): Puzzle {
  const date = new Date(now);
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / 86_400_000;
  // `at` counts a day before 1970 from the end.
  return DAILY.at((day * STRIDE) % DAILY.length)!;
}
