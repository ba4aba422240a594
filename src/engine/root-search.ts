import { inSlices, isSpent, type Sliced } from './budget';
import { kernel } from './wasm';
import { MOVE, UNIT } from './kernel/network';
import type { RootMove } from './root';

const MOST_MOVES = 60;
const INFINITE = 2 ** 14;
const WINDOW = UNIT / 2;

const searchMove = ({ pit }: RootMove, moves: number, alpha: number, beta: number) =>
  inSlices(() => kernel.search(pit, moves * MOVE, alpha, beta));

/** A move's value at `depth`, tried first in an aspiration window round its last one. */
function* valueAt(move: RootMove, depth: number): Sliced<number> {
  let alpha = move.estimate - WINDOW;
  let beta = move.estimate + WINDOW;
  for (let widening = 2 * WINDOW; ; widening *= 2) {
    const value = yield* searchMove(move, depth, alpha, beta);
    if (isSpent() || (value > alpha && value < beta)) return value;
    if (value <= alpha) alpha = Math.max(-INFINITE, value - widening);
    else beta = Math.min(INFINITE, value + widening);
  }
}

/**
 * Deepens until the budget is spent, keeping the best move first. The others' estimates are only upper
 * bounds. `bonuses` add a little to each pit, so that near ties fall differently.
 */
export function* deepenBest(
  moves: RootMove[],
  bonuses: readonly number[] = [],
  deepest = MOST_MOVES,
): Sliced<void> {
  const bonusOf = ({ pit }: RootMove) => bonuses[pit] ?? 0;
  for (let depth = 2; depth <= deepest; depth++) {
    for (let i = 0; i < moves.length; i++) {
      const move = moves[i]!;
      const bar = moves[0]!.estimate + bonusOf(moves[0]!) - bonusOf(move);
      if (i > 0) {
        const bound = yield* searchMove(move, depth, bar, bar + 1);
        if (isSpent()) return;
        move.estimate = Math.min(bound, bar);
        if (bound <= bar) continue;
      }
      const value = yield* valueAt(move, depth);
      if (isSpent()) return;
      move.estimate = value;
      if (i > 0 && value > bar) moves.unshift(...moves.splice(i, 1));
    }
  }
}

/** Deepens every move alike. An unfinished round is dropped, so that they stay comparable. */
export function* deepenAll(moves: readonly RootMove[], from = 1): Sliced<number> {
  for (let depth = from + 1; depth <= MOST_MOVES; depth++) {
    const values: number[] = [];
    for (const move of moves) if (!isSpent()) values.push(yield* valueAt(move, depth));
    if (isSpent()) return depth - 1;
    moves.forEach((move, i) => (move.estimate = values[i]!));
  }
  return MOST_MOVES;
}
