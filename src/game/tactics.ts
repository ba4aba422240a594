import { leadOf, otherSeat, pitOfCell, stored, type Position } from './position';
import type { Move, Variant } from './variant';

/** A position, and the variant that it is played under. A timeline is one. */
export interface Board {
  readonly variant: Variant;
  readonly position: Position;
}

/** The stones that a move adds to its player's store. */
export const storedBy = ({ before, after }: Move): number =>
  stored(after.cells, before.turn) - stored(before.cells, before.turn);

/** What it adds to their lead, which a final sweep may make less. */
export const netGainOf = ({ before, after }: Move): number =>
  leadOf(after.cells, before.turn) - leadOf(before.cells, before.turn);

export interface Capture {
  /** Stones taken, the capturing one included. */
  count: number;
  /** The victim's pit. */
  pit: number;
}

/** The capture that a move makes, if it takes any of the opponent's stones. */
export function captureOf({ captured, events, before: { cells } }: Move): Capture | null {
  const capture = events.find((event) => event.type === 'capture');
  return capture?.type === 'capture' && captured > 1
    ? { count: captured, pit: pitOfCell(cells, capture.cells.at(-1)!) }
    : null;
}

export const biggestCapture = (moves: readonly Move[]): Capture | null =>
  moves
    .map(captureOf)
    .reduce(
      (best, capture) => (capture && capture.count > (best?.count ?? 0) ? capture : best),
      null,
    );

/** An avalanche has very many ways through a turn, but never captures. */
const canCapture = ({ traits }: Variant) => traits.captureFrom < Infinity;

/** The biggest capture that the mover can reach in this turn, by way of any extra moves. */
export function captureWithinTurn({ variant, position }: Board): Capture | null {
  const moves = canCapture(variant) ? variant.legalMoves(position) : [];
  const seen = new Set<string>();
  for (const { again, after } of moves) {
    if (!again || seen.has(String(after.cells))) continue;
    seen.add(String(after.cells));
    moves.push(...variant.legalMoves(after));
  }
  return biggestCapture(moves);
}

/** The biggest capture that the side not to move could make, were it their turn. */
export const threatIn = ({ variant, position: { cells, turn } }: Board): Capture | null =>
  captureWithinTurn({ variant, position: { cells, turn: otherSeat(turn) } });

/** Plays a line of pits that are known to be legal, in turns: the runs that one seat makes. */
export function turnsAlong({ variant, position }: Board, line: readonly number[]): Move[][] {
  const turns: Move[][] = [];
  let last: Move | undefined;
  for (const pit of line) {
    if (!last?.again) turns.push([]);
    last = variant.move(last?.after ?? position, pit);
    turns.at(-1)!.push(last);
  }
  return turns;
}

/** As much of a line as is easy to watch: the mover's turn and the answer to it. */
export const turnAndReply = (board: Board, line: readonly number[]): number[] =>
  line.slice(0, turnsAlong(board, line).slice(0, 2).flat().length);

/** Counts the move sequences of exactly `depth` moves. An extra move counts as a move. */
export function perft({ variant, position }: Board, depth: number): number {
  if (depth <= 1) return depth === 0 ? 1 : variant.legalPits(position).length;
  const count = (total: number, { after }: Move) =>
    total + perft({ variant, position: after }, depth - 1);
  return variant.legalMoves(position).reduce(count, 0);
}
