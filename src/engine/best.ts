import { pick, type Random } from '../game/random';
import type { Board } from '../game/tactics';
import { bookMoves, type BookMove } from './book';
import { leastOf, mostOf } from './bounds';
import { Budget, type Limit, type Sliced } from './budget';
import { kernel } from './wasm';
import { UNIT } from './kernel/network';
import { openRoot, type Root, type RootMove } from './root';
import {
  costOfOutcome,
  costOfValue,
  marginOf,
  expected,
  proveOutcome,
  proveValue,
} from './root-proof';
import { deepenBest } from './root-search';

/** A move, and the final store difference that it leads to for the seat that makes it. */
export interface Verdict {
  pit: number;
  value: number;
  /** Whether the value is exact. */
  proven: boolean;
  /** Only if it is proven, and this move achieves it. */
  outcome: 'win' | 'draw' | 'loss' | null;
}

export interface Options {
  /** False to use nothing that was worked out ahead of time, but the weights. */
  book?: boolean;
  /** Lets moves within a quarter of a stone of each other take turns. */
  random?: Random;
}

function verdictOf({ lead, moves }: Root, move: RootMove): Verdict {
  const [least, most] = [lead + move.least, lead + mostOf(moves)];
  const isDrawn = least === 0 && most === 0;
  return {
    pit: move.pit,
    value: lead + (move.published ?? expected(move)),
    proven: least === most,
    outcome: least > 0 ? 'win' : most < 0 ? 'loss' : isDrawn ? 'draw' : null,
  };
}

/** The moves that keep the best that is proven: a win, else a draw that may yet be won, a draw, or a chance of one. */
function safest({ lead, moves }: Root): RootMove[] {
  const safetyOf = ({ least, most }: RootMove) =>
    lead + least >= 0
      ? 2 + Math.sign(lead + least) + Math.sign(lead + most)
      : Number(lead + most >= 0);
  const best = Math.max(...moves.map(safetyOf));
  return moves.filter((move) => safetyOf(move) === best);
}

/** The search that gives the solver its first guess is worth a small part of the proof. */
export const guessingNodes = (root: Root): number => 300 + costOfValue(root) / 100;

/** The book's move, if it has one that is proven to win or is known to be the best. */
function fromBook(
  root: Root,
  book: readonly (BookMove | undefined)[],
  random: Random = () => 0,
): RootMove | undefined {
  const isSolved = root.moves.every(({ least, most }) => least === most);
  const known = safest(root).filter(
    ({ pit, least, published }) =>
      book[pit] && (isSolved || published !== undefined || root.lead + least > 0),
  );
  const worth = ({ published, least }: RootMove) => published ?? least;
  const best = known.filter((move) => worth(move) === Math.max(...known.map(worth)));
  return best.length > 0 ? pick(best, random) : undefined;
}

/** More search than this seldom changes the move, so the rest of the time is better spent on a proof. */
const AMPLE_SEARCH = 150_000;

/** How much of the time goes on a proof of the outcome. A close game needs a good search in case that fails. */
function proofShare(root: Root, { nodesLeft }: Budget): number {
  const odds = nodesLeft / costOfOutcome(root, root.moves[0]!);
  if (odds > 4 || (odds > 1 / 500 && marginOf(root, root.moves[0]!) >= 8)) return 0.95;
  if (odds > 1 / 100) return Math.max(0.3, 1 - AMPLE_SEARCH / nodesLeft);
  // The costs are known only for learned rules. And what an earlier move proved is quickly found again.
  return root.learned ? 0.03 : 0.3;
}

/** Full strength: the outcome if that can be proven, and then the margin. */
export function* bestMove(
  board: Board,
  limit: Limit,
  { book = true, random }: Options = {},
): Sliced<Verdict> {
  const budget = new Budget(limit);
  const entry = book ? bookMoves(board) : [];
  const root = openRoot(board, entry);
  const booked = fromBook(root, entry, random);
  if (booked) return verdictOf(root, booked);

  const { moves } = root;
  const bonuses = random && board.position.cells.map(() => Math.floor((random() * UNIT) / 4));
  kernel.ageEstimates();
  budget.allot(0.1, Math.min(AMPLE_SEARCH / 2, guessingNodes(root)));
  yield* deepenBest(moves, bonuses);

  budget.allot(proofShare(root, budget));
  yield* proveOutcome(root, moves);

  const { outcome } = verdictOf(root, safest(root)[0]!);
  if (outcome) {
    // If a loss's margin is not found, the search must still choose the stoutest defence.
    budget.allot(outcome === 'loss' ? 0.7 : 1);
    yield* proveValue(moves);
    const verdict = verdictOf(root, safest(root)[0]!);
    if (verdict.proven || outcome !== 'loss') return verdict;
  }

  budget.allot(1);
  const candidates = safest(root);
  if (candidates.length > 1) yield* deepenBest(candidates, bonuses);
  return verdictOf(root, candidates[0]!);
}

/** The exact value and a move that gets it, or null if the limit comes first. */
export function* solvePosition(
  board: Board,
  limit: Limit = {},
  { book = true }: Options = {},
): Sliced<Verdict | null> {
  const budget = new Budget(limit);
  const root = openRoot(board, book ? bookMoves(board) : []);
  const { moves } = root;
  budget.allot(0.1, Math.min(2e6, guessingNodes(root)));
  if (leastOf(moves) < mostOf(moves)) yield* deepenBest(moves);
  budget.allot(1);
  yield* proveValue(moves);
  const verdict = verdictOf(root, moves[0]!);
  return verdict.proven ? verdict : null;
}
