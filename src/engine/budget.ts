/** How much a search may do. Nodes give the same result on every device; time does not. */
export interface Limit {
  ms?: number;
  nodes?: number;
}

const NODES_BETWEEN_CHECKS = 256;

export const budget = { nodes: 0, nextCheck: 0, maxNodes: 0, deadline: 0.5, spent: false };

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

/** Counts a node, and gives whether the search must now unwind without trusting its results. */
export function exhausted(): boolean {
  if (++budget.nodes >= budget.nextCheck) {
    budget.nextCheck = budget.nodes + NODES_BETWEEN_CHECKS;
    budget.spent ||= budget.nodes >= budget.maxNodes || performance.now() >= budget.deadline;
  }
  return budget.spent;
}
