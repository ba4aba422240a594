import type { Random } from '../game/random';
import type { Board } from '../game/tactics';
import { spend, type Limit, type Sliced } from './budget';
import { UNIT } from './network';
import { openRoot, type Root, type RootMove } from './root';
import { deepenAll, deepenBest, proofShare, proveAll, proveBest } from './root-search';

/** A move, and the final store difference that it leads to for the seat that makes it. */
export interface Verdict {
  pit: number;
  value: number;
  proven: boolean;
}

export interface MoveAnalysis extends Verdict {
  /** The move itself, then best play for both sides. */
  line: number[];
}

export interface Analysis {
  /** Every legal move, the best first. */
  moves: MoveAnalysis[];
  /** How many moves ahead the estimates looked. */
  depth: number;
}

const verdictOf = ({ lead }: Root, { pit, estimate, exact }: RootMove): Verdict => ({
  pit,
  value: lead + (exact ?? estimate / UNIT),
  proven: exact !== null,
});

/** Enough search to give the solver a good first guess. */
const GUESS_NODES = 2000;

/** Full strength. With `random`, moves within a quarter of a stone of each other take turns. */
export function* bestMove(board: Board, limit: Limit, random?: Random): Sliced<Verdict> {
  const allot = spend(limit);
  const root = openRoot(board);
  const bonuses = random && board.position.cells.map(() => Math.floor((random() * UNIT) / 4));
  const share = proofShare(root, limit);
  if (share > 0) {
    allot(0.1, GUESS_NODES);
    yield* deepenBest(root, bonuses);
    allot(share);
  }
  if (share === 0 || !(yield* proveBest(root))) {
    allot(1);
    yield* deepenBest(root, bonuses);
  }
  return verdictOf(root, root.moves[0]!);
}

/** The exact value and a move that gets it, or null if the limit comes first. */
export function* solvePosition(board: Board, limit: Limit = {}): Sliced<Verdict | null> {
  const allot = spend(limit);
  const root = openRoot(board);
  allot(0.1, Math.min(1e6, 2 ** (root.stones / 3)));
  yield* deepenBest(root);
  allot(1);
  return (yield* proveBest(root)) ? verdictOf(root, root.moves[0]!) : null;
}

/** Values every move of a position that is not over. */
export function* analyse(board: Board, limit: Limit): Sliced<Analysis> {
  const allot = spend(limit);
  const root = openRoot(board);
  allot(0.1, GUESS_NODES);
  let depth = yield* deepenAll(root);
  allot(proofShare(root, limit));
  yield* proveAll(root);
  if (root.moves.some(({ exact }) => exact === null)) {
    allot(1);
    depth = yield* deepenAll(root);
  }
  const verdicts = root.moves.map((move) => verdictOf(root, move));
  const moves = [];
  for (const verdict of verdicts.sort((a, b) => b.value - a.value)) {
    moves.push({ ...verdict, line: yield* lineOf(board, verdict) });
  }
  return { depth, moves };
}

const LINE_LENGTH = 8;
/** The tables are warm from the search just made, so a little goes a long way. */
const NODES_PER_LINE_MOVE = 300;
const NODES_PER_PROVEN_MOVE = 20_000;

/** A line is never cut in the middle of a turn. A proven move's line holds only proven moves. */
function* lineOf({ variant, position }: Board, { pit, proven }: Verdict): Sliced<number[]> {
  const line = [pit];
  let move = variant.move(position, pit);
  while (!move.ends && (line.length < LINE_LENGTH || move.again)) {
    const board = { variant, position: move.after };
    const next = proven
      ? yield* solvePosition(board, { nodes: NODES_PER_PROVEN_MOVE })
      : yield* bestMove(board, { nodes: NODES_PER_LINE_MOVE });
    if (!next) break;
    line.push(next.pit);
    move = variant.move(move.after, next.pit);
  }
  return line;
}
