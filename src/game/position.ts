import { accept, refuse, type Result } from './result';

export const PITS = { min: 2, max: 8 } as const;
const MAX_STONES = 250;

/** A side of the board. Who sits there is a `Player`, and can change at a swap. */
export enum Seat {
  South,
  North,
}
export const SEATS = [Seat.South, Seat.North] as const;

/** Stone counts in sowing order: South's pits, South's store, North's pits, North's store. */
export type Cells = readonly number[];

export interface Position {
  readonly cells: Cells;
  readonly turn: Seat;
}

export const otherSeat = (seat: Seat): Seat => 1 - seat;
export const sum = (counts: readonly number[]): number => counts.reduce((a, b) => a + b, 0);
/** Rounds alike on both sides of zero, and never gives −0. */
export const wholeStones = (value: number): number =>
  Math.sign(value) * Math.round(Math.abs(value)) || 0;

export const pitCount = (cells: Cells): number => cells.length / 2 - 1;
export const cellOf = (cells: Cells, seat: Seat, pit: number): number =>
  (seat * cells.length) / 2 + pit;
export const storeOf = (cells: Cells, seat: Seat): number => cellOf(cells, seat, pitCount(cells));
export const seatOfCell = (cells: Cells, cell: number): Seat => (cell < cells.length / 2 ? 0 : 1);
export const pitOfCell = (cells: Cells, cell: number): number => cell % (cells.length / 2);
export const isStore = (cells: Cells, cell: number): boolean =>
  pitOfCell(cells, cell) === pitCount(cells);
export const oppositeOf = (cells: Cells, cell: number): number => cells.length - 2 - cell;

export const rowOf = (cells: Cells, seat: Seat): number[] =>
  cells.slice(cellOf(cells, seat, 0), storeOf(cells, seat));
export const stored = (cells: Cells, seat: Seat): number => cells[storeOf(cells, seat)]!;
export const stonesInPlay = (cells: Cells): number =>
  sum(cells) - stored(cells, 0) - stored(cells, 1);
/** How far `seat`'s store is ahead of the other. */
export const leadOf = (cells: Cells, seat: Seat): number =>
  stored(cells, seat) - stored(cells, otherSeat(seat));

/** Both sides hold `row`, the stores are empty and South is to move. */
export const mirroredStart = (row: readonly number[]): Position => ({
  cells: [...row, 0, ...row, 0],
  turn: 0,
});

export const evenStart = ({ pits, stones }: { pits: number; stones: number }): Position =>
  mirroredStart(Array<number>(pits).fill(stones));

export const samePosition = (a: Position, b: Position): boolean =>
  a.turn === b.turn && String(a.cells) === String(b.cells);

export type BoardFault = 'board-size' | 'board-count' | 'board-total';

export function checkCells(cells: readonly unknown[]): Result<Cells, BoardFault> {
  const pits = cells.length / 2 - 1;
  if (!Number.isInteger(pits) || pits < PITS.min || pits > PITS.max) {
    return refuse('board-size', PITS);
  }
  if (!cells.every((count): count is number => Number.isInteger(count) && (count as number) >= 0)) {
    return refuse('board-count');
  }
  return sum(cells) > MAX_STONES ? refuse('board-total', { max: MAX_STONES }) : accept(cells);
}
