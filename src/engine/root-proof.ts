import { inSlices, isSpent, type Sliced } from './budget';
import { kernel } from './wasm';
import { UNIT } from './kernel/network';
import type { Root, RootMove } from './root';

/* Proofs about the best of some moves. Each test tightens one move's bounds, so none is wasted. */

export const leastOf = (moves: readonly RootMove[]): number =>
  Math.max(...moves.map(({ least }) => least));
export const mostOf = (moves: readonly RootMove[]): number =>
  Math.max(...moves.map(({ most }) => most));

/** The estimate in stones, as far as the bounds allow. */
export const expected = ({ estimate, least, most }: RootMove): number =>
  Math.max(least, Math.min(most, estimate / UNIT));

/** Whether one of the moves is proven to net `goal`. If so, it is put first. */
export function* reach(moves: RootMove[], goal: number): Sliced<boolean> {
  for (const [i, move] of moves.entries()) {
    if (move.least < goal && move.most >= goal && !isSpent()) {
      const bound = yield* inSlices(() => kernel.prove(move.pit, goal));
      if (!isSpent()) move[bound >= goal ? 'least' : 'most'] = bound;
    }
    if (move.least < goal) continue;
    moves.unshift(...moves.splice(i, 1));
    return true;
  }
  return false;
}

/** Win, draw or loss. The likelier is tried first, since one test then settles it. */
export function* proveOutcome({ lead }: Root, moves: RootMove[]): Sliced<void> {
  const [draw, win] = [-lead, 1 - lead];
  if (expected(moves[0]!) >= win - 0.5) {
    if (!(yield* reach(moves, win))) yield* reach(moves, draw);
  } else if (yield* reach(moves, draw)) yield* reach(moves, win);
}

/** The exact value by MTD(f): tests close in on it from the estimate. */
export function* proveValue(moves: RootMove[]): Sliced<void> {
  let goal = Math.floor(expected(moves[0]!));
  while (leastOf(moves) < mostOf(moves) && !isSpent()) {
    goal = Math.max(leastOf(moves) + 1, Math.min(mostOf(moves), goal));
    yield* reach(moves, goal);
  }
  yield* reach(moves, leastOf(moves));
}

/** Widens a proven win or loss a step at a time. The steps far from its value are the cheap ones. */
export function* widenMargin({ lead }: Root, move: RootMove): Sliced<void> {
  while (move.least < move.most && !isSpent()) {
    yield* reach([move], lead + move.least > 0 ? move.least + 1 : move.most);
  }
}

/**
 * About how many nodes a test takes, if its goal is `margin` stones from the value. On six pits that
 * doubles with every two stones in play, and halves with every two of margin.
 */
export const costOfProof = ({ stones, pits }: Root, margin: number): number =>
  2 ** (0.5 * (stones * (pits / 6) ** 1.5 - 1.4 * Math.abs(margin)));
