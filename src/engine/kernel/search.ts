import { countNode, stopped } from './budget';
import { AT_LEAST, AT_MOST, checkOf, estimateFor, generation, hashOf } from './estimates';
import { guessOf, learned } from './evaluation';
import { after, legalPits, mostPromising, Node, play, TRIED } from './moves';
import { MOVE, UNIT } from './network';

/** An extra move is nearly free, so that a turn is seldom judged half played. */
const AGAIN_COST = 1;
/** How far a guess is trusted to be from the searched value: this much, and more with depth. */
const MARGIN = 40;
const MARGIN_PER_DEPTH = 5;
/** A move loses a quarter of depth for each of these that its guess falls short by. */
const REDUCTION_GAP = UNIT / 2;

/** The value of the move that led to `child`, for the player who made it. */
export function searchMove(child: Node, free: Node, depth: i32, alpha: i32, beta: i32): i32 {
  const gain = child.gain * UNIT;
  return child.again
    ? gain + search(child, free, depth - AGAIN_COST, alpha - gain, beta - gain)
    : gain - search(child, free, depth - MOVE, gain - beta, gain - alpha);
}

/** The best guess among the moves. One that reaches `beta` is as good as any. */
function bestGuess(node: Node, child: Node, beta: i32): i32 {
  let best = TRIED;
  for (let pits = legalPits(node); pits != 0 && best < beta;) {
    const pit = 31 - clz(pits);
    pits ^= 1 << pit;
    inline.always(play(node, pit, child));
    best = max(best, guessOf(child));
  }
  return best;
}

/** Principal-variation search: the mover's expected net share of the stones in play, in units. */
function search(node: Node, free: Node, depth: i32, alpha: i32, beta: i32): i32 {
  // Nobody can net more than all the stones, or lose more.
  const most = node.stones * UNIT;
  if (alpha >= most || most == 0) return most;
  if (beta <= -most) return -most;
  if (inline.always(countNode())) return 0;
  if (depth <= MOVE) return bestGuess(node, free, beta);

  const hash = hashOf(node);
  let entry = inline.always(estimateFor(hash));
  let pits = legalPits(node);
  let best = TRIED;
  let bestPit = -1;
  if (entry.check == checkOf(hash) && pits & (1 << (entry.notes & 7))) {
    const value = <i32>entry.value;
    const enough =
      (entry.notes & AT_LEAST || value <= alpha) && (entry.notes & AT_MOST || value >= beta);
    if (<i32>entry.depth >= depth && enough) return value;
    // The hash move goes first, and often settles the node with no evaluation at all.
    bestPit = entry.notes & 7;
    pits ^= 1 << bestPit;
    play(node, bestPit, free);
    best = inline.always(searchMove(free, after(free), depth, alpha, beta));
  }

  if (best < beta && pits != 0) {
    let end = free;
    for (; pits != 0; pits &= pits - 1, end = after(end)) {
      inline.always(play(node, ctz(pits), end));
      end.guess = guessOf(end);
    }
    // Only the learned evaluation is good enough to cut lines short by.
    const margin = learned ? MARGIN + MARGIN_PER_DEPTH * (depth - MOVE) : -TRIED;

    for (let tried = bestPit < 0 ? 0 : 1; best < beta; tried++) {
      const child = inline.always(mostPromising(free, end));
      const guess = child.guess;
      if (guess == TRIED) break;
      // Reverse futility pruning: so far ahead that the depth left is unlikely to undo it.
      if (tried == 0 && guess - margin >= beta) return guess - margin;
      child.guess = TRIED;
      if (bestPit < 0) bestPit = child.pit;
      // Futility pruning: neither this move nor the worse ones after it can catch up.
      const floor = max(alpha, best);
      if (guess + margin <= floor) {
        if (guess > best) best = guess + margin;
        break;
      }
      // Late-move reduction: the worse a move seems the less depth it gets, unless it surprises.
      const reduction = learned
        ? min(depth >> 1, tried + max(0, floor - guess) / REDUCTION_GAP)
        : 0;
      let value =
        tried == 0
          ? beta
          : inline.always(searchMove(child, end, depth - reduction, floor, floor + 1));
      if (tried == 0 || (value > floor && (reduction > 0 || value < beta))) {
        value = inline.always(searchMove(child, end, depth, floor, beta));
      }
      if (value <= best) continue;
      best = value;
      if (value > alpha) bestPit = child.pit;
    }
  }
  if (stopped) return 0;

  entry = inline.always(estimateFor(hash));
  entry.check = checkOf(hash);
  entry.value = <i16>best;
  entry.depth = <u8>depth;
  entry.notes = <u8>(
    (generation | bestPit | (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0))
  );
  return best;
}
