import { countNode, stopped } from './budget';
import { reserve } from './memory';
import { after, legalPits, Node, play } from './moves';
import { positionsWith, rankOf, stonesRankedBelow } from './ranks';

/*
 * Exact values of every position with few stones, a byte each, by rank. Values are worked out when
 * they are first wanted, and cost nothing until then.
 */

/** Stored values are offset by this, so that 0 can mean not yet known. */
const BIAS = 128;

const FIRST_POSITIONS = 150_000;
const LEAST_RENT = 1_000_000;

let values: usize = 0;
let capacity: usize = 0;
let used = false;
export let endgameStones = 0;
let mostStones = 0;
let untilGrowth = 0;

export function reserveEndgames(positions: usize): void {
  values = reserve((capacity = positions));
}

export function clearEndgames(): void {
  if (used) memory.fill(values, 0, capacity);
  used = false;
  mostStones = min(BIAS - 1, stonesRankedBelow(capacity));
  endgameStones = min(mostStones, stonesRankedBelow(FIRST_POSITIONS));
  untilGrowth = rentOfNextSize();
}

/** A larger table repays its filling only in long proofs, so it waits for the solver to store this much more. */
function rentOfNextSize(): i32 {
  const added = positionsWith(endgameStones + 1) - positionsWith(endgameStones);
  return endgameStones < mostStones ? max(LEAST_RENT, <i32>added / 4) : i32.MAX_VALUE;
}

/** Counts one of the solver's nodes. */
export function growEndgames(): void {
  if (--untilGrowth > 0) return;
  endgameStones = min(mostStones, endgameStones + 1);
  untilGrowth = rentOfNextSize();
}

/** What the mover nets from a position with no more than `endgameStones` in play. */
export function endgameValue(node: Node, free: Node): i32 {
  const known = <i32>load<u8>(values + <usize>node.rank);
  return known != 0 ? known - BIAS : workOut(node, free);
}

function workOut(node: Node, free: Node): i32 {
  if (inline.always(countNode())) return 0;
  // All the children are looked up first, so that they wait for memory together.
  let end = free;
  for (let pits = legalPits(node); pits != 0; pits &= pits - 1, end = after(end)) {
    inline.always(play(node, ctz(pits), end));
    end.rank = inline.always(rankOf(end));
    end.guess = end.stones == 0 ? BIAS : load<u8>(values + <usize>end.rank);
  }
  let best = -BIAS;
  for (let child = free; child != end; child = after(child)) {
    const rest = child.guess != 0 ? child.guess - BIAS : endgameValue(child, end);
    best = max(best, child.gain + select(rest, -rest, child.again));
  }
  if (stopped) return 0;
  store<u8>(values + <usize>node.rank, best + BIAS);
  used = true;
  return best;
}
