import { host, kernel } from './wasm';

/** How much a search may do. Run in one go, nodes give the same result on every device. */
export interface Limit {
  ms?: number;
  nodes?: number;
}

/** Work that stops between slices, where its runner may take messages or drop it. */
export type Sliced<T> = Generator<void, T, void>;

/** Roughly, on a desktop. It only guides how time is shared out. */
const NODES_PER_MS = 4000;

const stage = { lastNode: 0, deadline: 0.5 };
const slice = { firstNode: 0, end: Infinity };
/** The tables do not hold the smallest searches, so a slice must have room to finish one. */
const LEAST_SLICE_NODES = 20_000;

const isStageOver = () =>
  kernel.nodeCount() >= stage.lastNode || performance.now() >= stage.deadline;

const isSliceOver = () =>
  kernel.nodeCount() >= slice.firstNode + LEAST_SLICE_NODES && performance.now() >= slice.end;

host.mustStop = () => isStageOver() || isSliceOver();

/** A limit that is being spent, in stages. */
export class Budget {
  readonly #lastNode: number;
  readonly #deadline: number;

  constructor({ ms = Infinity, nodes = Infinity }: Limit) {
    this.#lastNode = kernel.nodeCount() + nodes;
    this.#deadline = performance.now() + ms;
  }

  get msLeft(): number {
    return this.#deadline - performance.now();
  }

  /** About how many nodes there is still time for. */
  get nodesLeft(): number {
    return Math.min(this.#lastNode - kernel.nodeCount(), this.msLeft * NODES_PER_MS);
  }

  /** Starts a stage, which may use a share of what is left, and no more than `mostNodes`. */
  allot(share: number, mostNodes = Infinity): void {
    const nodes = kernel.nodeCount();
    stage.lastNode = nodes + Math.min(mostNodes, (this.#lastNode - nodes) * share);
    stage.deadline = performance.now() + this.msLeft * share;
    kernel.resume();
  }
}

/** Whether the stage has ended, so that the last result is void. */
export const isSpent = (): boolean => !!kernel.isStopped();

/** Runs a search, and again in the next slice if one ends under it. The tables keep its progress. */
export function* inSlices(search: () => number): Sliced<number> {
  for (;;) {
    const value = search();
    if (!isSpent() || isStageOver()) return value;
    yield;
    kernel.resume();
  }
}

export function runSlice<T>(work: Sliced<T>, ms: number): IteratorResult<void, T> {
  Object.assign(slice, { firstNode: kernel.nodeCount(), end: performance.now() + ms });
  return work.next();
}

/** Runs work in one go. */
export const complete = <T>(work: Sliced<T>): T => runSlice(work, Infinity).value as T;
