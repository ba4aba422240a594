import { countNode, nodes, stopped } from './budget';
import { endgameStones, endgameValue, growEndgames } from './endgames';
import { guessOf, learned } from './evaluation';
import { after, countAt, legalPits, mostPromising, Node, pits, play, TRIED } from './moves';
import {
  bestPit,
  findProof,
  lowerBound,
  NOTHING_KNOWN,
  prefetchProof,
  storeProof,
  upperBound,
} from './proofs';
import { rankOf } from './ranks';

/*
 * A node's slack is how far its goal is from being out of reach or sure. With little of it, the node
 * is settled in less time than a look in the table or the learned evaluation would take.
 */
const TABLE_SLACK = 6;
const GUESS_SLACK = 10;

/** Any move that is good enough will do, and one that takes stones out of play is proven sooner. */
const GAIN_BONUS = 50;
const EXTRA_MOVE_BONUS = 200;
const TRY_FIRST = 1 << 20;

/** Tests the move that led to `child` against a goal of the player who made it. */
export function proveMove(child: Node, free: Node, goal: i32): i32 {
  const gain = child.gain;
  const rest = prove(child, free, select(goal - gain, gain - goal + 1, child.again));
  return gain + select(rest, -rest, child.again);
}

/** The least and the most that a move nets, by what is known of the position after it. */
export function leastOf(child: Node, proof: i32): i32 {
  return (
    child.gain + max(-child.stones, select(lowerBound(proof), -upperBound(proof), child.again))
  );
}

export function mostOf(child: Node, proof: i32): i32 {
  return child.gain + min(child.stones, select(upperBound(proof), -lowerBound(proof), child.again));
}

function promiseOf(node: Node, child: Node, goal: i32, evaluates: bool): i32 {
  if (evaluates)
    return guessOf(child) + child.gain * GAIN_BONUS + select(EXTRA_MOVE_BONUS, 0, child.again);
  // Extra moves, then captures, and last the moves that hand stones to the opponent.
  const spilt = max(0, countAt(node.mine, child.pit) + child.pit - pits);
  return select(TRY_FIRST, child.gain * select(7, 10, goal > 0) - 2 * spilt, child.again);
}

/**
 * Tests whether the mover nets at least `goal` of the stones in play, searching to the end of the
 * game. A result of `goal` or more is a lower bound on the true value; less is an upper bound.
 */
function prove(node: Node, free: Node, goal: i32): i32 {
  // Nobody can net more than all the stones, or lose more.
  const stones = node.stones;
  if (goal > stones) return stones;
  if (goal <= -stones) return -stones;
  if (stones <= endgameStones) return endgameValue(node, free);

  const slack = stones - abs(goal);
  // Quiet moves transpose too often to go without the table.
  const tabled = slack >= TABLE_SLACK || node.gain == 0;
  const proof = tabled ? inline.always(findProof(node)) : NOTHING_KNOWN;
  const lower = max(-stones, lowerBound(proof));
  const upper = min(stones, upperBound(proof));
  if (lower >= goal) return lower;
  if (upper < goal) return upper;
  if (inline.always(countNode())) return 0;
  const nodesBefore = nodes;

  // The stones that are left may settle a move by themselves.
  let best = TRIED;
  let end = free;
  for (let legal = legalPits(node); legal != 0; legal &= legal - 1) {
    inline.always(play(node, ctz(legal), end));
    if (end.gain - end.stones >= goal) return end.gain - end.stones;
    if (end.gain + end.stones < goal) best = max(best, end.gain + end.stones);
    else {
      end.rank = inline.always(rankOf(end));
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
    const evaluates = learned && slack >= GUESS_SLACK && after(free) != end;
    for (let child = free; child != end; child = after(child)) {
      if (child.guess != TRIED)
        child.guess = inline.always(promiseOf(node, child, goal, evaluates));
    }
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
    if (best >= goal) storeProof(node, best, upper, chosen, work);
    else storeProof(node, lower, best, bestPit(proof), work);
    growEndgames();
  }
  return best;
}
