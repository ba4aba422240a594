import { costOf, thresholdOf } from './costs';
import { guessOf, learned } from './evaluation';
import { after, countAt, Node, pits, TRIED } from './moves';
import { MOVE, UNIT } from './network';
import { searchMove } from './search';
import { sureLeast } from './sure-stones';

/* The order in which the solver tries moves. Any that reaches the goal will do, so the cheapest to prove goes first. */

/** With less slack, a node is settled in less time than the networks would take. */
const GUESS_SLACK = 8;
const TRY_FIRST = 1 << 20;

/** From this many stones in play, a search to order the moves repays itself. It deepens with each stone more. */
const SEARCH_STONES = 26;
const SIZE_PER_DEPTH = (3 * UNIT) / 4;
/** A move that seems this far short of the goal will fail in any order. */
const HOPELESS = 3 * UNIT;

/** Extra moves, then captures, and last the moves that hand stones to the opponent. */
function plainPromise(node: Node, child: Node, goal: i32): i32 {
  const spilt = max(0, countAt(node.mine, child.pit) + child.pit - pits);
  return select(TRY_FIRST, child.gain * select(7, 10, goal > 0) - 2 * spilt, child.again);
}

/** The margin counts a little by itself, since the network sees it only in whole stones. */
function learnedPromise(child: Node, goal: i32, margin: i32): i32 {
  return (margin >> 3) - costOf(child, child.again, goal - sureLeast(child), margin);
}

/** Gives each move from `first` to `end` that is not yet tried its guess. */
export function order(node: Node, first: Node, end: Node, goal: i32, slack: i32): void {
  if (!learned || slack < GUESS_SLACK || after(first) == end) {
    for (let child = first; child != end; child = after(child))
      if (child.guess != TRIED) child.guess = inline.always(plainPromise(node, child, goal));
    return;
  }

  const threshold = thresholdOf(goal, node.stones);
  let widest = TRIED;
  for (let child = first; child != end; child = after(child)) {
    if (child.guess != TRIED) child.guess = guessOf(child) - threshold;
    widest = max(widest, child.guess);
  }
  // Internal iterative deepening. A wide margin makes the proof cheaper, so it gets less.
  const size = (node.stones - SEARCH_STONES) * UNIT - (max(0, widest) >> 1);
  const searches = size >= 0 && widest >= -HOPELESS;
  const depth = 2 * MOVE + size / SIZE_PER_DEPTH;
  for (let child = first; child != end; child = after(child)) {
    if (child.guess == TRIED) continue;
    const margin = searches
      ? searchMove(child, end, depth, threshold - HOPELESS, i16.MAX_VALUE) - threshold
      : child.guess;
    child.guess = inline.always(learnedPromise(child, goal, margin));
  }
}
