import { t as fault } from 'words:faults';
import { t } from 'words:solve';
import { readCounts } from '../../game/counts';
import {
  cellOf,
  checkCells,
  evenStart,
  isStore,
  otherSeat,
  pitOfCell,
  rowOf,
  seatOfCell,
  stored,
  storeOf,
  type Cells,
  type Seat,
} from '../../game/position';
import type { Rules } from '../../game/rules';
import { variantOf } from '../../game/variant';
import type { Draft } from '../../storage/solving';

export const blankDraft = (rules: Rules): Draft => ({
  rules: { ...rules, pie: false },
  cells: evenStart({ ...rules, stones: 0 }).cells,
  turn: 0,
  me: 0,
  hasStores: false,
  isAlike: false,
  cursor: 0,
});

interface Parts {
  onchange?(draft: Draft): void;
  /** Hears that the last count is in, or that a whole position was pasted. */
  onfilled?(): void;
}

/** A position being typed in, a count at a time. */
export class Entry {
  draft = $state.raw<Draft>()!;
  /** What the next digit is added to: the tens of a pit, or a store's first digit times ten. */
  tens = $state<number | null>(null);
  problem = $state<string | null>(null);

  readonly #parts: Parts;
  /** The draft before each count that was typed, for taking it back. */
  #earlier: Draft[] = [];
  /** The board before and after its rows were made alike, for taking that back. */
  #mirroring?: { before: Cells; after: Cells };

  /** The cells in the order that they are asked for. */
  readonly order = $derived.by(() => {
    const { cells, isAlike, hasStores } = this.draft;
    const seats = [this.draft.me, otherSeat(this.draft.me)];
    const pitsOf = (seat: Seat) => rowOf(cells, seat).map((_, pit) => cellOf(cells, seat, pit));
    const stores = hasStores || this.isAtStore ? seats.map((seat) => storeOf(cells, seat)) : [];
    return [...seats.slice(0, isAlike ? 1 : 2).flatMap(pitsOf), ...stores];
  });

  constructor(draft: Draft, parts: Parts = {}) {
    this.draft = draft;
    this.#parts = parts;
  }

  get isAtStore(): boolean {
    return isStore(this.draft.cells, this.draft.cursor);
  }

  /** A pit takes one digit, and a store two. */
  type(digit: number): void {
    const isUnfinished = this.isAtStore && this.tens === null;
    if (!this.#enter((this.tens ?? 0) + digit)) return;
    if (isUnfinished) this.tens = 10 * digit;
    else this.moveOn();
  }

  addTen(): void {
    const tens = (this.tens ?? 0) + 10;
    if (this.#enter(tens)) this.tens = tens;
  }

  moveOn(): void {
    const next = this.order[this.order.indexOf(this.draft.cursor) + 1];
    this.#moveTo(next ?? this.draft.cursor);
    if (next === undefined) this.#parts.onfilled?.();
  }

  /** Takes back the count that was typed last. With none left, it empties the cells from the cursor backwards. */
  erase(): void {
    const earlier = this.#earlier.pop();
    if (earlier) {
      this.#change({
        cells: earlier.cells,
        hasStores: earlier.hasStores,
        isAlike: earlier.isAlike,
      });
      return this.#moveTo(earlier.cursor);
    }
    const { cells, cursor } = this.draft;
    const isHere = cells[cursor]! > 0;
    this.#moveTo(isHere ? cursor : (this.order[this.order.indexOf(cursor) - 1] ?? cursor));
    this.#put(0);
  }

  /** A tap on a store asks for both of them, and one on the far row lets it differ. */
  pointAt(cell: number): void {
    const { cells, isAlike } = this.draft;
    const isPit = !isStore(cells, cell);
    const staysAlike = isAlike && !(isPit && seatOfCell(cells, cell) !== this.draft.me);
    this.#change({ isAlike: staysAlike });
    this.#moveTo(cell);
  }

  setAlike(isAlike: boolean): void {
    const { cells, cursor } = this.draft;
    const mirrored = cells.map((count, cell) =>
      isStore(cells, cell) ? count : rowOf(cells, this.draft.me)[pitOfCell(cells, cell)]!,
    );
    if (isAlike && !this.#setCells(mirrored)) return;
    if (isAlike) this.#mirroring = { before: cells, after: mirrored };
    else if (cells === this.#mirroring?.after) this.#setCells(this.#mirroring.before);
    this.#change({ isAlike });
    if (this.order.includes(cursor)) return;
    this.#moveTo(this.order.at(-1)!);
    if (!this.draft.hasStores) this.#parts.onfilled?.();
  }

  setRules(changes: Partial<Rules>): void {
    const { cells, rules } = this.draft;
    const { pits } = { ...rules, ...changes };
    const resized = ([0, 1] as const).flatMap((seat) => [
      ...Array.from({ length: pits }, (_, pit) => rowOf(cells, seat)[pit] ?? 0),
      stored(cells, seat),
    ]);
    this.#change({ rules: { ...rules, ...changes, pie: rules.pie }, cells: resized });
    if (pits !== rules.pits) this.#startOver();
  }

  setTurn(turn: Seat): void {
    this.#change({ turn });
  }

  /** Puts this many stones in every pit, and none in the stores. */
  fill(stones: number): void {
    this.#setCells(evenStart({ ...this.draft.rules, stones }).cells);
    this.#startOver();
  }

  /** Gives whether the text was a position. */
  paste(text: string): boolean {
    const read = readCounts(text, this.draft.rules.pits);
    if (!read.ok) {
      this.problem = read.code === 'board-total' ? fault(read) : t('paste.refused');
      return false;
    }
    const { cells, hasStores } = read.value;
    const rules = { ...this.draft.rules, pits: cells.length / 2 - 1 };
    this.#change({ rules, cells, hasStores, isAlike: false });
    this.#startOver();
    this.#parts.onfilled?.();
    return true;
  }

  /** Gives whether there is a move to make from here, and otherwise says why not. */
  check(): boolean {
    const { rules, cells, turn } = this.draft;
    const isOver = variantOf(rules.rule).isOver({ cells, turn });
    this.problem = isOver ? t('over') : null;
    return !isOver;
  }

  #startOver(): void {
    this.#earlier = [];
    this.#moveTo(cellOf(this.draft.cells, this.draft.me, 0));
  }

  /** The stores count as given only once a digit is typed into one. */
  #enter(count: number): boolean {
    const before = this.draft;
    if (!this.#put(count)) return false;
    if (this.tens === null) this.#earlier.push(before);
    if (this.isAtStore) this.#change({ hasStores: true });
    return true;
  }

  #put(count: number): boolean {
    const { cells, cursor, isAlike } = this.draft;
    const isTwin = (cell: number) =>
      isAlike && !this.isAtStore && pitOfCell(cells, cell) === pitOfCell(cells, cursor);
    return this.#setCells(
      cells.map((was, cell) => (cell === cursor || isTwin(cell) ? count : was)),
    );
  }

  #setCells(cells: Cells): boolean {
    const checked = checkCells(cells);
    if (checked.ok) this.#change({ cells });
    else this.problem = fault(checked);
    return checked.ok;
  }

  #moveTo(cursor: number): void {
    this.tens = null;
    this.#change({ cursor });
  }

  #change(changes: Partial<Draft>): void {
    this.problem = null;
    this.draft = { ...this.draft, ...changes };
    this.#parts.onchange?.(this.draft);
  }
}
