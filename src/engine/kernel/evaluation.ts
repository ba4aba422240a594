import {
  added,
  answerOf,
  countsOf,
  layOut,
  outputRow,
  pitsRow,
  reserveNetwork,
  weighed,
} from './layers';
import { leftovers, Node, stonesIn } from './moves';
import { LAYERS, UNIT, VALUE_HIDDEN as HIDDEN, VALUE_INPUTS } from './network';

const network = reserveNetwork(VALUE_INPUTS, HIDDEN);
export let learned = false;

/** Takes up the weights file, or else the general evaluation, which suits any board and rule. */
export function useValues(given: bool): void {
  learned = given;
  if (given) layOut(network, VALUE_INPUTS, HIDDEN, 0);
}

export function valueLayer(stones: i32): i32 {
  return min(LAYERS - 1, stones >> 3);
}

function networkValue(node: Node): i32 {
  const counts = countsOf(node);
  const mine = i64x2.extract_lane(counts, 0);
  const theirs = i64x2.extract_lane(counts, 1);
  const a = inline.always(pitsRow(network, HIDDEN, 0, mine));
  const b = inline.always(pitsRow(network, HIDDEN, 1, mine));
  const c = inline.always(pitsRow(network, HIDDEN, 2, mine));
  const d = inline.always(pitsRow(network, HIDDEN, 3, theirs));
  const e = inline.always(pitsRow(network, HIDDEN, 4, theirs));
  const f = inline.always(pitsRow(network, HIDDEN, 5, theirs));
  const layer = valueLayer(node.stones);
  const out = outputRow(network, HIDDEN, layer);
  // Written out, because a loop here costs a third of the search's speed.
  let sums = inline.always(weighed(i32x4.splat(0), added(a, b, c, d, e, f, 0), out));
  sums = inline.always(weighed(sums, added(a, b, c, d, e, f, 16), out + 16));
  sums = inline.always(weighed(sums, added(a, b, c, d, e, f, 32), out + 32));
  sums = inline.always(weighed(sums, added(a, b, c, d, e, f, 48), out + 48));
  sums = inline.always(weighed(sums, added(a, b, c, d, e, f, 64), out + 64));
  sums = inline.always(weighed(sums, added(a, b, c, d, e, f, 80), out + 80));
  sums = inline.always(weighed(sums, added(a, b, c, d, e, f, 96), out + 96));
  sums = inline.always(weighed(sums, added(a, b, c, d, e, f, 112), out + 112));
  return inline.always(answerOf(network, layer, sums));
}

/** Having the move is worth something, and stones tend to end up with the side that holds them. */
function generalValue(node: Node): i32 {
  const surplus = stonesIn(node.mine) - stonesIn(node.theirs);
  return UNIT / 2 + (leftovers < 0 ? 0 : surplus * (UNIT / 16));
}

/** What a position is worth at a glance to its mover, in units. */
export function valueOf(node: Node): i32 {
  const most = node.stones * UNIT;
  return max(-most, min(most, learned ? networkValue(node) : generalValue(node)));
}

/** The same for a move, and the player who makes it. */
export function guessOf(child: Node): i32 {
  const rest = inline.always(valueOf(child));
  return child.gain * UNIT + select(rest, -rest, child.again);
}
