import { hashText } from '../game/random';

export const THEMES = {
  capture: 'Captures',
  chain: 'Chains',
  defence: 'Defence',
  lap: 'Laps',
  hold: 'Holding back',
  finish: 'Finishing',
} as const;
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export const PUZZLE_RULES = ['capture-always', 'capture-opposite'] as const;

/** South is to move, and only `pit` wins or, where `value` is 0, draws. */
export interface Puzzle {
  /** Made from the position, so that progress outlives any change to the set. */
  id: string;
  rule: (typeof PUZZLE_RULES)[number];
  theme: keyof typeof THEMES;
  difficulty: (typeof DIFFICULTIES)[number];
  board: string;
  pit: number;
  value: number;
}

export const writePuzzle = ({
  rule,
  theme,
  difficulty,
  board,
  pit,
  value,
}: Omit<Puzzle, 'id'>): string => [rule, theme, difficulty, board, pit + 1, value].join(' ');

export function parsePuzzle(line: string): Puzzle {
  const [rule, theme, difficulty, board, pit, value] = line.split(' ');
  const id = hashText(`${rule} ${board}`).toString(36);
  return {
    id,
    rule,
    theme,
    difficulty,
    board,
    pit: Number(pit) - 1,
    value: Number(value),
  } as Puzzle;
}
