import { budget, inSlices, type Limit, type Sliced } from './budget';
import { UNIT } from './network';
import type { Root, RootMove } from './root';
import { MAX_DEPTH, MOVE, searchMove } from './search';
import { AGAIN, OVER, ROOT, shape } from './slots';
import { prove, solve } from './solver';

const INFINITE = 2 ** 14;
const WINDOW = UNIT / 2;

const searchRootMove = (
  { stones }: Root,
  move: RootMove,
  depth: number,
  alpha: number,
  beta: number,
) => inSlices(() => searchMove(move.slot, 0, stones, move.effect, depth, alpha, beta));

/** A move's value at `depth`, tried first in an aspiration window round its last one. */
function* valueAt(root: Root, move: RootMove, depth: number): Sliced<number> {
  let alpha = move.estimate - WINDOW;
  let beta = move.estimate + WINDOW;
  for (let widening = 2 * WINDOW; ; widening *= 2) {
    const value = yield* searchRootMove(root, move, depth, alpha, beta);
    if (budget.spent || (value > alpha && value < beta)) return value;
    if (value <= alpha) alpha = Math.max(-INFINITE, value - widening);
    else beta = Math.min(INFINITE, value + widening);
  }
}

/**
 * Deepens until the budget is spent, keeping the best move first in `root.moves`. Only that move's
 * estimate is a value. `bonuses` add a little to each pit, so that near ties fall differently.
 */
export function* deepenBest(root: Root, bonuses: readonly number[] = []): Sliced<void> {
  const { moves } = root;
  const bonusOf = ({ pit }: RootMove) => bonuses[pit] ?? 0;
  for (let depth = 2 * MOVE; depth <= MAX_DEPTH; depth += MOVE) {
    for (let i = 0; i < moves.length; i++) {
      const move = moves[i]!;
      const bar = moves[0]!.estimate + bonusOf(moves[0]!) - bonusOf(move);
      if (i > 0) {
        const bound = yield* searchRootMove(root, move, depth, bar, bar + 1);
        if (bound <= bar && !budget.spent) continue;
        move.estimate = bar;
      }
      const value = yield* valueAt(root, move, depth);
      if (budget.spent) return;
      move.estimate = value;
      if (i > 0 && value > bar) moves.unshift(...moves.splice(i, 1));
    }
  }
}

/** Deepens every unproven move alike. An unfinished round is dropped, so that they stay comparable. */
export function* deepenAll(root: Root): Sliced<number> {
  const open = root.moves.filter(({ exact }) => exact === null);
  for (let depth = 2 * MOVE; depth <= MAX_DEPTH; depth += MOVE) {
    const values: number[] = [];
    for (const move of open) values.push(yield* valueAt(root, move, depth));
    if (budget.spent) return depth / MOVE - 1;
    open.forEach((move, i) => (move.estimate = values[i]!));
  }
  return MAX_DEPTH / MOVE;
}

/** Proves the position's value and puts a move that gets it first. Gives whether it could. */
export function* proveBest({ moves, stones }: Root): Sliced<boolean> {
  const value = yield* inSlices(() => solve(ROOT, 0, stones, moves[0]!.estimate / UNIT));
  const getsValue = ({ slot, effect }: RootMove) => {
    const gain = effect >> 2;
    if (effect & OVER) return gain >= value;
    return effect & AGAIN
      ? prove(slot, 1, stones - gain, value - gain) >= value - gain
      : prove(slot, 1, stones - gain, gain - value + 1) <= gain - value;
  };
  const index = yield* inSlices(() => moves.findIndex(getsValue));
  if (budget.spent) return false;
  moves.unshift(...moves.splice(index, 1));
  moves[0]!.exact = value;
  return true;
}

/** Proves as many moves as the budget allows, the most promising first. */
export function* proveAll({ moves, stones }: Root): Sliced<void> {
  for (const move of moves.toSorted((a, b) => b.estimate - a.estimate)) {
    const gain = move.effect >> 2;
    const sign = move.effect & AGAIN ? 1 : -1;
    if (move.effect & OVER) move.exact = gain;
    else if (!budget.spent) {
      const guess = sign * (move.estimate / UNIT - gain);
      const rest = yield* inSlices(() => solve(move.slot, 1, stones - gain, guess));
      if (!budget.spent) move.exact = gain + sign * rest;
    }
  }
}

const NODES_PER_MS = 2000;

/** The share of a budget worth spending on a proof: most of it, if one is likely to be reached. */
export function proofShare({ stones }: Root, { ms = Infinity, nodes = Infinity }: Limit): number {
  // On six pits a proof's cost doubles with about every two stones.
  const reach = 2 * Math.log2(Math.min(nodes, ms * NODES_PER_MS));
  if (stones <= reach * (6 / shape.pits) ** 2) return 0.6;
  return shape.pits < 6 || shape.avalanche ? 0.1 : 0;
}
