/** How much a search may do. Run in one go, nodes give the same result on every device. */
export interface Limit {
  ms?: number;
  nodes?: number;
}

/** Work that stops between slices, where its runner may take messages or drop it. */
export type Sliced<T> = Generator<void, T, void>;

const NODES_BETWEEN_CHECKS = 256;

export const budget = {
  nodes: 0,
  nextCheck: 0,
  maxNodes: 0,
  deadline: 0.5,
  sliceEnd: Infinity,
  /** Whether the search must unwind without trusting its results. */
  spent: false,
};

/**
 * Starts spending a limit. Each call of the function that it gives starts a stage, which may use a
 * share of what is left, and no more than `mostNodes`.
 */
export function spend({ ms = Infinity, nodes = Infinity }: Limit) {
  const end = performance.now() + ms;
  budget.nodes = 0;
  return (share: number, mostNodes = Infinity): void => {
    const now = performance.now();
    budget.maxNodes = budget.nodes + Math.min(mostNodes, (nodes - budget.nodes) * share);
    budget.deadline = now + (end - now) * share;
    // However short the limit, the first few nodes are searched, so there is always an answer.
    budget.nextCheck = budget.nodes + NODES_BETWEEN_CHECKS;
    budget.spent = false;
  };
}

export const isOutOfTime = (): boolean =>
  performance.now() >= Math.min(budget.deadline, budget.sliceEnd);

/** Counts a node, and gives whether the budget is spent. */
export function exhausted(): boolean {
  if (++budget.nodes >= budget.nextCheck) {
    budget.nextCheck = budget.nodes + NODES_BETWEEN_CHECKS;
    budget.spent ||= budget.nodes >= budget.maxNodes || isOutOfTime();
  }
  return budget.spent;
}

/** Runs a search, and again in the next slice if one ends under it. The tables keep its progress. */
export function* inSlices(search: () => number): Sliced<number> {
  for (;;) {
    const value = search();
    const stageIsOver = () =>
      budget.nodes >= budget.maxNodes || performance.now() >= budget.deadline;
    if (!budget.spent || stageIsOver()) return value;
    yield;
    budget.spent = false;
  }
}

export function runSlice<T>(work: Sliced<T>, ms: number): IteratorResult<void, T> {
  budget.sliceEnd = performance.now() + ms;
  return work.next();
}

/** Runs work in one go. */
export const complete = <T>(work: Sliced<T>): T => runSlice(work, Infinity).value as T;
