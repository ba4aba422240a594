import {
  cellOf,
  isOver,
  isStore,
  legalPits,
  oppositeOf,
  other,
  pitCount,
  seatOfCell,
  SEATS,
  storeOf,
  type Position,
  type Seat,
} from './position';
import { accept, refuse, type Result } from './result';
import type { Rule } from './rules';

/** What happens on the board, in order. Animation, sound and words all read these. */
export type MoveEvent =
  | { type: 'lift'; cell: number; count: number }
  | { type: 'sow'; cell: number }
  | { type: 'capture' | 'sweep'; cells: number[]; store: number; count: number }
  | { type: 'extra-turn'; store: number };

export interface Move {
  readonly pit: number;
  readonly before: Position;
  readonly after: Position;
  readonly events: readonly MoveEvent[];
}

export type MoveCode =
  'game-over' | 'invalid-player' | 'wrong-player' | 'invalid-pit' | 'empty-pit';

export const GAME_OVER = refuse('game-over', 'The game is over.');

export function playMove(
  position: Position,
  rule: Rule,
  pit: unknown,
  seat: unknown = position.turn,
): Result<Move, MoveCode> {
  const { cells, turn } = position;
  if (isOver(cells)) return GAME_OVER;
  if (seat !== 0 && seat !== 1) return refuse('invalid-player', 'The player must be 0 or 1.');
  if (seat !== turn) return refuse('wrong-player', 'It is the other player’s turn.');
  if (typeof pit !== 'number' || !Number.isInteger(pit) || pit < 0 || pit >= pitCount(cells)) {
    return refuse('invalid-pit', `Only pits 1 to ${pitCount(cells)} can be played.`);
  }
  if (cells[cellOf(cells, turn, pit)] === 0) return refuse('empty-pit', `Pit ${pit + 1} is empty.`);
  return accept(sow(position, rule, pit));
}

/** Plays a pit that is known to be legal. */
export function sow(before: Position, rule: Rule, pit: number): Move {
  const cells = [...before.cells];
  const events: MoveEvent[] = [];
  const mover = before.turn;
  const store = storeOf(cells, mover);

  let last = cellOf(cells, mover, pit);
  do {
    last = scatter(cells, last, mover, events);
  } while (rule === 'avalanche' && !isStore(cells, last) && cells[last]! > 1);

  if (last !== store && captures(cells, last, mover, rule)) {
    events.push(gather(cells, 'capture', [last, oppositeOf(cells, last)], store));
  }
  if (isOver(cells)) events.push(...sweep(cells));
  else if (last === store) events.push({ type: 'extra-turn', store });

  return { pit, before, after: { cells, turn: last === store ? mover : other(mover) }, events };
}

export const legalMoves = (position: Position, rule: Rule): Move[] =>
  legalPits(position).map((pit) => sow(position, rule, pit));

/** The position with any final sweep done, for a board that is given already finished. */
export function settle(position: Position): Position {
  if (!isOver(position.cells)) return position;
  const cells = [...position.cells];
  sweep(cells);
  return { cells, turn: position.turn };
}

/** Lifts a pit and sows it. Gives the cell of the last stone. */
function scatter(cells: number[], from: number, mover: Seat, events: MoveEvent[]): number {
  const skipped = storeOf(cells, other(mover));
  let hand = cells[from]!;
  cells[from] = 0;
  events.push({ type: 'lift', cell: from, count: hand });
  let cell = from;
  while (hand > 0) {
    cell = (cell + 1) % cells.length;
    if (cell === skipped) continue;
    cells[cell]!++;
    hand--;
    events.push({ type: 'sow', cell });
  }
  return cell;
}

function captures(cells: number[], last: number, mover: Seat, rule: Rule): boolean {
  if (seatOfCell(cells, last) !== mover || cells[last] !== 1) return false;
  return (
    rule === 'capture-always' ||
    (rule === 'capture-opposite' && cells[oppositeOf(cells, last)]! > 0)
  );
}

function gather(cells: number[], type: 'capture' | 'sweep', from: number[], store: number) {
  let count = 0;
  for (const cell of from) {
    count += cells[cell]!;
    cells[cell] = 0;
  }
  cells[store]! += count;
  return { type, cells: from, store, count };
}

function sweep(cells: number[]): MoveEvent[] {
  return SEATS.flatMap((seat) => {
    const row = Array.from({ length: pitCount(cells) }, (_, pit) => cellOf(cells, seat, pit));
    const filled = row.filter((cell) => cells[cell]! > 0);
    return filled.length > 0 ? [gather(cells, 'sweep', filled, storeOf(cells, seat))] : [];
  });
}
