import {
  cellOf,
  isStore,
  oppositeOf,
  otherSeat,
  pitCount,
  rowOf,
  seatOfCell,
  SEATS,
  stored,
  storeOf,
  sum,
  type Cells,
  type Position,
  type Seat,
} from './position';
import { accept, refuse, type Result } from './result';

export const SOWINGS = [
  'capture-always',
  'capture-opposite',
  'no-capture',
  'avalanche',
  'mangala',
] as const;
/** In the order that a name has them. */
export const OPTIONS = ['finisher', 'uncounted', 'play-on', 'majority'] as const;

/** The options that say who gets the stones left, in place of their owner. */
export const LEFTOVERS = ['finisher', 'uncounted'] as const;

export type Sowing = (typeof SOWINGS)[number];
export type Option = (typeof OPTIONS)[number];

/** A variant's canonical name, which is all of it that links, records and the protocol carry. */
export type Rule = Sowing | `${Sowing}.${string}`;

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
  /** Whether the first stone goes back into its pit, and making a far pit even captures it. */
  readonly turkish: boolean;
  /** Who gets the stones left at the end: 1 for their owner, -1 for the other seat, 0 for nobody. */
  readonly leftovers: number;
  /** Whether a row may stay empty until its own seat is to move. */
  readonly playsOn: boolean;
}

/** One way to play. Nothing else knows which moves are legal, what they do or when a game ends. */
export class Variant {
  readonly name: Rule;
  readonly sowing: Sowing;
  readonly options: readonly Option[];
  readonly traits: Traits;

  constructor(sowing: Sowing, options: readonly Option[]) {
    this.name = [sowing, ...options].join('.') as Rule;
    this.sowing = sowing;
    this.options = options;
    const relays = sowing === 'avalanche';
    this.traits = {
      captureFrom:
        relays || sowing === 'no-capture' ? Infinity : sowing === 'capture-always' ? 0 : 1,
      relays,
      turkish: sowing === 'mangala',
      leftovers: this.has('finisher') ? -1 : this.has('uncounted') ? 0 : 1,
      playsOn: this.has('play-on'),
    };
  }

  has(option: Option): boolean {
    return this.options.includes(option);
  }

  /** Which it has of some options that exclude each other. */
  chosen<Among extends Option>(among: readonly Among[]): Among | null {
    return among.find((option) => this.has(option)) ?? null;
  }

  /** With one of those options, or with none. */
  choosing(among: readonly Option[], chosen: Option | null): Variant {
    const { options } = this.without(...among);
    return variantWith(this.sowing, chosen ? [...options, chosen] : options);
  }

  without(...dropped: Option[]): Variant {
    return variantWith(
      this.sowing,
      this.options.filter((option) => !dropped.includes(option)),
    );
  }

  /** The same game played to its last stone, which is what the engine values. */
  get playedOut(): Variant {
    return this.has('majority') ? this.without('majority') : this;
  }

  isOver(position: Position): boolean {
    const { cells } = position;
    if (this.#hasRunOut(position)) return true;
    return this.has('majority') && 2 * Math.max(stored(cells, 0), stored(cells, 1)) > sum(cells);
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

    let landing = this.#sow(cells, cellOf(cells, mover, pit), mover, events);
    let relays = 0;
    for (; this.traits.relays && !isStore(cells, landing) && cells[landing]! > 1; relays++) {
      landing = this.#sow(cells, landing, mover, events);
    }
    const taken = this.#cellsTaken(cells, landing, mover);
    const captured = taken ? gather(cells, 'capture', taken, store, events) : 0;

    const after = { cells, turn: landing === store ? mover : otherSeat(mover) };
    const ends = this.isOver(after);
    const again = landing === store && !ends;
    if (ends) this.#sweep(after, events);
    if (again) events.push({ type: 'extra-turn', store });
    return { pit, before, after, events, landing, captured, relays, again, ends };
  }

  /** The position with any final sweep done, for a board that is given already finished. */
  settle(position: Position): Position {
    if (!this.#hasRunOut(position)) return position;
    const settled = { cells: [...position.cells], turn: position.turn };
    this.#sweep(settled, []);
    return settled;
  }

  #hasRunOut({ cells, turn }: Position): boolean {
    return isRowEmpty(cells, turn) || (!this.traits.playsOn && isRowEmpty(cells, otherSeat(turn)));
  }

  /** Lifts a pit and sows it. Gives the cell of the last stone. */
  #sow(cells: number[], from: number, mover: Seat, events: MoveEvent[]): number {
    const skipped = storeOf(cells, otherSeat(mover));
    let hand = cells[from]!;
    cells[from] = 0;
    events.push({ type: 'lift', cell: from, count: hand });
    let cell = this.traits.turkish && hand > 1 ? from - 1 : from;
    while (hand > 0) {
      cell = (cell + 1) % cells.length;
      if (cell === skipped) continue;
      cells[cell]!++;
      hand--;
      events.push({ type: 'sow', cell });
    }
    return cell;
  }

  /** The cells that a last stone captures, if it does. */
  #cellsTaken(cells: Cells, landing: number, mover: Seat): number[] | false {
    const { turkish, captureFrom } = this.traits;
    const [count, opposite] = [cells[landing]!, oppositeOf(cells, landing)];
    if (isStore(cells, landing)) return false;
    if (seatOfCell(cells, landing) !== mover) return turkish && count % 2 === 0 && [landing];
    return count === 1 && cells[opposite]! >= captureFrom && [landing, opposite];
  }

  #sweep(position: { cells: number[]; turn: Seat }, events: MoveEvent[]): void {
    const { cells } = position;
    const { leftovers } = this.traits;
    if (leftovers === 0 || !this.#hasRunOut(position)) return;
    for (const seat of SEATS) {
      const row = Array.from({ length: pitCount(cells) }, (_, pit) => cellOf(cells, seat, pit));
      const filled = row.filter((cell) => cells[cell]! > 0);
      const store = storeOf(cells, leftovers > 0 ? seat : otherSeat(seat));
      if (filled.length > 0) gather(cells, 'sweep', filled, store, events);
    }
  }
}

/** By every spelling that has been asked for. Each variant is made once, so `===` compares them. */
const variants = new Map<unknown, Variant>();

/** Options are read in any order. */
export function findVariant(name: unknown): Variant | undefined {
  if (variants.has(name) || typeof name !== 'string') return variants.get(name);
  const [first, ...given] = name.split('.');
  const sowing = SOWINGS.find((each) => each === first);
  const options = OPTIONS.filter((option) => given.includes(option));
  const clash = LEFTOVERS.every((option) => options.includes(option));
  if (!sowing || clash || options.length < given.length) return undefined;
  const made = new Variant(sowing, options);
  const variant = variants.get(made.name) ?? made;
  variants.set(name, variant).set(variant.name, variant);
  return variant;
}

export const variantOf = (rule: Rule): Variant => findVariant(rule)!;

export const variantWith = (sowing: Sowing, options: readonly Option[]): Variant =>
  findVariant([sowing, ...options].join('.'))!;

function isRowEmpty(cells: Cells, seat: Seat): boolean {
  for (let cell = cellOf(cells, seat, 0); cell < storeOf(cells, seat); cell++) {
    if (cells[cell]! > 0) return false;
  }
  return true;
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
