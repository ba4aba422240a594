import { parsePuzzle, type Puzzle } from './puzzle';
import lines from './puzzles.json';

/** By rule, then theme, then from easy to hard. */
export const PUZZLES: readonly Puzzle[] = lines.map(parsePuzzle);

/** A prime larger than the set, so that stepping by it visits every puzzle before any repeats. */
const STRIDE = 1009;

/** The same for everyone on the same calendar day. */
export function dailyPuzzle(now: number): Puzzle {
  const date = new Date(now);
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / 86_400_000;
  return PUZZLES[(day * STRIDE) % PUZZLES.length]!;
}
