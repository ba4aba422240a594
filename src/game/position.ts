import { accept, refuse, type Result } from './result';
import { LIMITS, PITS } from './rules';

/** South is 0 and North is 1. */
export type Seat = 0 | 1;
export const SEATS: readonly Seat[] = [0, 1];

/** Stone counts in sowing order: South's pits, South's store, North's pits, North's store. */
export type Cells = readonly number[];

export interface Position {
  readonly cells: Cells;
  readonly turn: Seat;
}

export const other = (seat: Seat): Seat => (seat === 0 ? 1 : 0);
export const sum = (counts: readonly number[]): number => counts.reduce((a, b) => a + b, 0);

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
  stored(cells, seat) - stored(cells, other(seat));

function isRowEmpty(cells: Cells, seat: Seat): boolean {
  for (let cell = cellOf(cells, seat, 0); cell < storeOf(cells, seat); cell++) {
    if (cells[cell]! > 0) return false;
  }
  return true;
}

export const isOver = (cells: Cells): boolean => isRowEmpty(cells, 0) || isRowEmpty(cells, 1);

export function legalPits({ cells, turn }: Position): number[] {
  if (isOver(cells)) return [];
  return rowOf(cells, turn).flatMap((count, pit) => (count > 0 ? [pit] : []));
}

/** Both sides hold `row`, the stores are empty and South is to move. */
export const mirroredStart = (row: readonly number[]): Position => ({
  cells: [...row, 0, ...row, 0],
  turn: 0,
});

export const evenStart = ({ pits, stones }: { pits: number; stones: number }): Position =>
  mirroredStart(Array<number>(pits).fill(stones));

export const samePosition = (a: Position, b: Position): boolean =>
  a.turn === b.turn && String(a.cells) === String(b.cells);

export function checkCells(cells: readonly unknown[]): Result<Cells, 'bad-board'> {
  const pits = cells.length / 2 - 1;
  if (!Number.isInteger(pits) || pits < PITS.min || pits > PITS.max) {
    return refuse(
      'bad-board',
      `A board needs ${PITS.min} to ${PITS.max} pits and a store on each side.`,
    );
  }
  if (!cells.every((count): count is number => Number.isInteger(count) && (count as number) >= 0)) {
    return refuse('bad-board', 'Every count on a board must be a whole number, 0 or more.');
  }
  if (sum(cells) > LIMITS.stones) {
    return refuse('bad-board', `A board holds at most ${LIMITS.stones} stones.`);
  }
  return accept(cells);
}
