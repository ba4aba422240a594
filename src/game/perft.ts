import { legalMoves } from './move';
import { legalPits, sum, type Position } from './position';
import type { Rule } from './rules';

/** Counts the move sequences of exactly `depth` moves. An extra move counts as a move. */
export function perft(position: Position, rule: Rule, depth: number): number {
  if (depth === 0) return 1;
  if (depth === 1) return legalPits(position).length;
  return sum(legalMoves(position, rule).map((move) => perft(move.after, rule, depth - 1)));
}
