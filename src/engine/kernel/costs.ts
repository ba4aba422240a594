import { valueOf } from './evaluation';
import {
  added,
  answerOf,
  countsOf,
  layOut,
  outputRow,
  pairRow,
  pitsRow,
  reserveNetwork,
  weighed,
} from './layers';
import { Node } from './moves';
import { COST_HIDDEN as HIDDEN, COST_INPUTS, COSTS_AT, COUNTS, LAYERS, UNIT } from './network';

/*
 * The network that tells how many nodes a proof will take, as a power of two. A proof that fails counts
 * as far dearer. The prover is the player whose goal it is, and need not be the mover.
 */

const network = reserveNetwork(COST_INPUTS, HIDDEN);
/** The first row for a margin is for this many stones short of the goal, or more. */
const SHORTFALL = 8;

export function useCosts(): void {
  layOut(network, COST_INPUTS, HIDDEN, COSTS_AT);
}

/** A value above this points to reaching the goal. What a player nets goes in steps of two. */
export function thresholdOf(goal: i32, stones: i32): i32 {
  return (goal - 1 + ((goal ^ stones) & 1)) * UNIT;
}

/** The stones that the prover must store besides the sure ones, with rows apart for a prover who is to move. */
function needInput(slack: i32, isMover: bool): i32 {
  return min(COUNTS / 2 - 1, (slack + 1) >> 1) + select(COUNTS / 2, 0, isMover);
}

function marginInput(margin: i32): i32 {
  return max(0, min(COUNTS - 1, (margin + SHORTFALL * UNIT) / UNIT));
}

function costLayer(stones: i32, isMover: bool): i32 {
  return max(0, min(LAYERS / 2 - 1, (stones - 12) >> 3)) + select(LAYERS / 2, 0, isMover);
}

/** In 32nds. `slack` is how far the goal is above what is sure, and `margin` how far the value seems above its threshold. */
export function costOf(node: Node, isMover: bool, slack: i32, margin: i32): i32 {
  const counts = countsOf(node);
  const mine = i64x2.extract_lane(counts, 0);
  const theirs = i64x2.extract_lane(counts, 1);
  const a = inline.always(pitsRow(network, HIDDEN, 0, mine));
  const b = inline.always(pitsRow(network, HIDDEN, 1, mine));
  const c = inline.always(pitsRow(network, HIDDEN, 2, mine));
  const d = inline.always(pitsRow(network, HIDDEN, 3, theirs));
  const e = inline.always(pitsRow(network, HIDDEN, 4, theirs));
  const f = inline.always(pitsRow(network, HIDDEN, 5, theirs));
  const goal = inline.always(
    pairRow(network, HIDDEN, 6, needInput(slack, isMover), marginInput(margin)),
  );
  const layer = costLayer(node.stones, isMover);
  const out = outputRow(network, HIDDEN, layer);
  let sums = i32x4.splat(0);
  for (let at = 0; at < HIDDEN * 2; at += 16) {
    const units = i16x8.add(inline.always(added(a, b, c, d, e, f, at)), v128.load(goal + at));
    sums = inline.always(weighed(sums, units, out + at));
  }
  return inline.always(answerOf(network, layer, sums));
}

/** For the trainer: the last two inputs and the layer, a byte each, for either side of a test of the mover's goal. */
export function costInputs(node: Node, goal: i32, isMover: bool): i32 {
  const slack = isMover ? goal - node.least : node.most + 1 - goal;
  const margin = valueOf(node) - thresholdOf(goal, node.stones);
  return (
    needInput(slack, isMover) |
    (marginInput(isMover ? margin : -margin) << 8) |
    (costLayer(node.stones, isMover) << 16)
  );
}
