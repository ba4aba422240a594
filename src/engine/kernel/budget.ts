/** The host's clock and limits. A search asks now and then, and unwinds if it must. */
declare function mustStop(): bool;

const NODES_BETWEEN_CHECKS = 256;

export let nodes: i64 = 0;
/** Whether the search must unwind without trusting its results. */
export let stopped = false;
let untilCheck = NODES_BETWEEN_CHECKS;

/** However short the limit, the first few nodes are searched, so there is always progress. */
export function resume(): void {
  stopped = false;
  untilCheck = NODES_BETWEEN_CHECKS;
}

export function isStopped(): bool {
  return stopped;
}

/** Counts a node, and gives whether the search must stop. */
export function countNode(): bool {
  nodes++;
  if (--untilCheck == 0) {
    untilCheck = NODES_BETWEEN_CHECKS;
    stopped = stopped || mustStop();
  }
  return stopped;
}
