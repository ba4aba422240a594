import { effectOf } from './effect';
import { legalMoves, sow, type Move } from './move';
import { oppositeOf, other, pitOfCell, type Position } from './position';
import type { Rule } from './rules';

export interface Capture {
  /** Stones taken, the capturing one included. */
  count: number;
  /** The victim's pit. */
  pit: number;
}

/** The capture that a move makes, if it takes any of the opponent's stones. */
export function captureOf(move: Move): Capture | null {
  const { captured, landing } = effectOf(move);
  const { cells } = move.before;
  return captured > 1
    ? { count: captured, pit: pitOfCell(cells, oppositeOf(cells, landing)) }
    : null;
}

export const biggestCapture = (moves: readonly Move[]): Capture | null =>
  moves
    .map(captureOf)
    .reduce(
      (best, capture) => (capture && capture.count > (best?.count ?? 0) ? capture : best),
      null,
    );

/** The biggest capture that the side not to move could make, were it their move. */
export const threatIn = ({ cells, turn }: Position, rule: Rule): Capture | null =>
  biggestCapture(legalMoves({ cells, turn: other(turn) }, rule));

/** Splits moves into turns: the runs that one seat makes. */
export function turnsOf(moves: readonly Move[]): Move[][] {
  const turns: Move[][] = [];
  for (const move of moves) {
    const current = turns.at(-1);
    if (current?.[0]!.before.turn === move.before.turn) current.push(move);
    else turns.push([move]);
  }
  return turns;
}

/** Plays a line of pits that are known to be legal. */
export function movesAlong(from: Position, rule: Rule, line: readonly number[]): Move[] {
  let position = from;
  return line.map((pit) => {
    const move = sow(position, rule, pit);
    position = move.after;
    return move;
  });
}
