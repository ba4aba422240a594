import { countNode, nodes, stopped } from './budget';
import { endgameStones, endgameValue, growEndgames } from './endgames';
import { after, legalPits, mostPromising, Node, play, TRIED } from './moves';
import { order } from './ordering';
import {
  bestPit,
  findProof,
  locate,
  lowerBound,
  NOTHING_KNOWN,
  prefetchProof,
  storeProof,
  upperBound,
} from './proofs';
import { rankOf } from './ranks';
import { boundBySureStones, sureLeast, sureMost } from './sure-stones';

/** Tells the trainer how a test went. */
declare function observe(node: Node, goal: i32, nodes: f64, isReached: bool): void;

let isObserved = false;

export function setObserved(wanted: bool): void {
  isObserved = wanted;
}

/*
 * A node's slack is how far its goal is from being out of reach or sure. With little of it, the node
 * is settled in less time than a look in the table would take.
 */
const TABLE_SLACK = 4;

/** Whether a test is so small that its result belongs in the table that stays in the processor's cache. */
function isCheap(stones: i32, slack: i32): bool {
  return stones + 2 * slack < 50;
}

/** Tests the move that led to `child` against a goal of the player who made it. */
export function proveMove(child: Node, free: Node, goal: i32): i32 {
  const gain = child.gain;
  const rest = prove(child, free, select(goal - gain, gain - goal + 1, child.again));
  return gain + select(rest, -rest, child.again);
}

/** The least and the most that a move nets, by an entry for the position after it. */
export function leastOf(child: Node, proof: i32): i32 {
  return child.gain + select(lowerBound(proof), -upperBound(proof), child.again);
}

export function mostOf(child: Node, proof: i32): i32 {
  return child.gain + select(upperBound(proof), -lowerBound(proof), child.again);
}

/**
 * Tests whether the mover nets at least `goal` of the stones in play, searching to the end of the
 * game. A result of `goal` or more is a lower bound on the true value; less is an upper bound.
 */
function prove(node: Node, free: Node, goal: i32): i32 {
  if (goal > node.most) return node.most;
  if (goal <= node.least) return node.least;
  if (node.stones <= endgameStones) return endgameValue(node, free);

  const slack = min(node.most - goal, goal - node.least);
  // Quiet moves transpose too often to go without the table.
  const tabled = slack >= TABLE_SLACK || node.gain == 0;
  const proof = tabled ? inline.always(findProof(node)) : NOTHING_KNOWN;
  const lower = max<i32>(node.least, lowerBound(proof));
  const upper = min<i32>(node.most, upperBound(proof));
  if (lower >= goal) return lower;
  if (upper < goal) return upper;
  if (inline.always(countNode())) return 0;
  const nodesBefore = nodes;

  // The stones that are sure may settle a move by themselves.
  let best = TRIED;
  let end = free;
  for (let legal = legalPits(node); legal != 0; legal &= legal - 1) {
    inline.always(play(node, ctz(legal), end));
    inline.always(boundBySureStones(end));
    const least = inline.always(sureLeast(end));
    const most = inline.always(sureMost(end));
    if (least >= goal) return least;
    if (most < goal) best = max(best, most);
    else {
      end.rank = inline.always(rankOf(end));
      const cheap = isCheap(end.stones, min(most - goal, goal - least));
      inline.always(locate(end, cheap));
      end.guess = 0;
      end = after(end);
    }
  }

  // Enhanced transposition cut-off: so may a child's entry, before any is searched.
  let chosen = 0;
  if (tabled) {
    for (let child = free; child != end; child = after(child)) inline.always(prefetchProof(child));
    for (let child = free; child != end && best < goal; child = after(child)) {
      const known = inline.always(findProof(child));
      const least = inline.always(leastOf(child, known));
      const most = inline.always(mostOf(child, known));
      best = max(best, select(least, select(most, TRIED, most < goal), least >= goal));
      child.guess = select(TRIED, 0, most < goal);
      chosen = child.pit;
    }
  }

  if (best < goal && free != end) {
    inline.always(order(node, free, end, goal, slack));
    while (best < goal) {
      const child = inline.always(mostPromising(free, end));
      if (child.guess == TRIED) break;
      child.guess = TRIED;
      best = max(best, inline.always(proveMove(child, end, goal)));
      if (stopped) return 0;
      chosen = child.pit;
    }
  }

  if (tabled) {
    const work = nodes - nodesBefore;
    // An entry's pit must earn its lower bound, which is not so of the bound from sure stones.
    if (best >= goal) storeProof(node, best, upper, chosen, work);
    else storeProof(node, lowerBound(proof), best, bestPit(proof), work);
    if (isObserved && slack >= TABLE_SLACK) observe(node, goal, <f64>work + 1, best >= goal);
    growEndgames();
  }
  return best;
}
