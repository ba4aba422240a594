import {
  cellOf,
  isStore,
  oppositeOf,
  otherSeat,
  pitCount,
  rowOf,
  seatOfCell,
  SEATS,
  storeOf,
  type Cells,
  type Position,
  type Seat,
} from './position';
import { accept, refuse, type Result } from './result';

export const RULES = ['capture-always', 'capture-opposite', 'no-capture', 'avalanche'] as const;

/** A variant's canonical name, which is all of it that links, records and the protocol carry. */
export type Rule = (typeof RULES)[number];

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
  /** The cell where the last stone fell. */
  readonly landing: number;
  /** Stones taken by a capture, the capturing stone included. */
  readonly captured: number;
  /** Times that an avalanche lifted a further pit. */
  readonly relays: number;
  readonly again: boolean;
  readonly ends: boolean;
}

export type MoveFault =
  'game-over' | 'invalid-player' | 'wrong-player' | 'invalid-pit' | 'empty-pit';

interface Traits {
  /** The fewest stones opposite that allow a capture. */
  readonly captureFrom: number;
  /** Whether a last stone in a pit that holds others lifts them and sows on. */
  readonly relays: boolean;
}

/** One way to play. Nothing else knows which moves are legal, what they do or when a game ends. */
export class Variant {
  readonly name: Rule;
  readonly traits: Traits;

  constructor(name: Rule, { captureFrom = Infinity, relays = false }: Partial<Traits>) {
    this.name = name;
    this.traits = { captureFrom, relays };
  }

  isOver({ cells }: Position): boolean {
    return isRowEmpty(cells, 0) || isRowEmpty(cells, 1);
  }

  legalPits(position: Position): number[] {
    if (this.isOver(position)) return [];
    return rowOf(position.cells, position.turn).flatMap((count, pit) => (count > 0 ? [pit] : []));
  }

  legalMoves(position: Position): Move[] {
    return this.legalPits(position).map((pit) => this.move(position, pit));
  }

  tryMove(
    position: Position,
    pit: unknown,
    seat: unknown = position.turn,
  ): Result<Move, MoveFault> {
    const { cells, turn } = position;
    const pits = pitCount(cells);
    if (this.isOver(position)) return refuse('game-over');
    if (seat !== 0 && seat !== 1) return refuse('invalid-player');
    if (seat !== turn) return refuse('wrong-player');
    if (typeof pit !== 'number' || !Number.isInteger(pit) || pit < 0 || pit >= pits) {
      return refuse('invalid-pit', { pits });
    }
    if (cells[cellOf(cells, turn, pit)] === 0) return refuse('empty-pit', { pit: pit + 1 });
    return accept(this.move(position, pit));
  }

  /** Plays a pit that is known to be legal. */
  move(before: Position, pit: number): Move {
    const cells = [...before.cells];
    const events: MoveEvent[] = [];
    const mover = before.turn;
    const store = storeOf(cells, mover);

    let landing = sow(cells, cellOf(cells, mover, pit), mover, events);
    let relays = 0;
    for (; this.traits.relays && !isStore(cells, landing) && cells[landing]! > 1; relays++) {
      landing = sow(cells, landing, mover, events);
    }
    const captured = this.#captures(cells, landing, mover)
      ? gather(cells, 'capture', [landing, oppositeOf(cells, landing)], store, events)
      : 0;

    const after = { cells, turn: landing === store ? mover : otherSeat(mover) };
    const ends = this.isOver(after);
    const again = landing === store && !ends;
    if (ends) sweep(cells, events);
    if (again) events.push({ type: 'extra-turn', store });
    return { pit, before, after, events, landing, captured, relays, again, ends };
  }

  /** The position with any final sweep done, for a board that is given already finished. */
  settle(position: Position): Position {
    if (!this.isOver(position)) return position;
    const cells = [...position.cells];
    sweep(cells, []);
    return { cells, turn: position.turn };
  }

  /** Counts the move sequences of exactly `depth` moves. An extra move counts as a move. */
  perft(position: Position, depth: number): number {
    if (depth <= 1) return depth === 0 ? 1 : this.legalPits(position).length;
    const count = (total: number, { after }: Move) => total + this.perft(after, depth - 1);
    return this.legalMoves(position).reduce(count, 0);
  }

  #captures(cells: Cells, landing: number, mover: Seat): boolean {
    const inOwnPit = seatOfCell(cells, landing) === mover && !isStore(cells, landing);
    if (!inOwnPit || cells[landing] !== 1) return false;
    return cells[oppositeOf(cells, landing)]! >= this.traits.captureFrom;
  }
}

const VARIANTS = [
  new Variant('capture-always', { captureFrom: 0 }),
  new Variant('capture-opposite', { captureFrom: 1 }),
  new Variant('no-capture', {}),
  new Variant('avalanche', { relays: true }),
];

export const findVariant = (name: unknown): Variant | undefined =>
  VARIANTS.find((variant) => variant.name === name);

export const variantOf = (rule: Rule): Variant => findVariant(rule)!;

function isRowEmpty(cells: Cells, seat: Seat): boolean {
  for (let cell = cellOf(cells, seat, 0); cell < storeOf(cells, seat); cell++) {
    if (cells[cell]! > 0) return false;
  }
  return true;
}

/** Lifts a pit and sows it. Gives the cell of the last stone. */
function sow(cells: number[], from: number, mover: Seat, events: MoveEvent[]): number {
  const skipped = storeOf(cells, otherSeat(mover));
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

/** Empties cells into a store. Gives the number of stones. */
function gather(
  cells: number[],
  type: 'capture' | 'sweep',
  from: number[],
  store: number,
  events: MoveEvent[],
): number {
  let count = 0;
  for (const cell of from) {
    count += cells[cell]!;
    cells[cell] = 0;
  }
  cells[store]! += count;
  events.push({ type, cells: from, store, count });
  return count;
}

function sweep(cells: number[], events: MoveEvent[]): void {
  for (const seat of SEATS) {
    const row = Array.from({ length: pitCount(cells) }, (_, pit) => cellOf(cells, seat, pit));
    const filled = row.filter((cell) => cells[cell]! > 0);
    if (filled.length > 0) gather(cells, 'sweep', filled, storeOf(cells, seat), events);
  }
}
