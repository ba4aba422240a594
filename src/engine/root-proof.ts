import { leastOf, mostOf } from './bounds';
import { inSlices, isSpent, type Sliced } from './budget';
import { kernel } from './wasm';
import { UNIT } from './kernel/network';
import type { Root, RootMove } from './root';

/* Proofs about the best of some moves. Each test tightens one move's bounds, so none is wasted. */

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
  if (leastOf(moves) === mostOf(moves)) yield* reach(moves, leastOf(moves));
}

/** Widens a proven win or loss a step at a time. The steps far from its value are the cheap ones. */
export function* widenMargin({ lead }: Root, move: RootMove): Sliced<void> {
  while (move.least < move.most && !isSpent()) {
    yield* reach([move], lead + move.least > 0 ? move.least + 1 : move.most);
  }
}

/** The stones in play, weighted for a board of another size than six pits. */
const sizeOf = ({ stones, pits }: Root) => stones * (pits / 6) ** 1.5;

/** About how many nodes the exact value takes. That doubles with every two stones. */
export const costOfValue = (root: Root): number => 2 ** (sizeOf(root) / 2 + 1);

/** The same for a move's outcome, which is cheaper the wider its margin. */
export const costOfOutcome = (root: Root, move: RootMove): number =>
  2 ** (0.45 * sizeOf(root) - marginOf(root, move) / 2 - 1);

export const marginOf = ({ lead }: Root, move: RootMove): number => Math.abs(lead + expected(move));
