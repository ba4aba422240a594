import type { Board } from '../game/tactics';
import type { PlayedOut } from './real-game';
import { guessingNodes } from './best';
import { bookMoves } from './book';
import { Budget, type Limit, type Sliced } from './budget';
import { kernel } from './wasm';
import { openRoot, type Root, type RootMove } from './root';
import {
  costOfOutcome,
  costOfValue,
  expected,
  proveOutcome,
  proveValue,
  reach,
  widenMargin,
} from './root-proof';
import { deepenAll, deepenBest } from './root-search';

export interface PlayedOutAnalysis {
  /** Every legal move, the best first. A proven win comes before any estimate. */
  moves: (PlayedOut & { pit: number; proven: boolean })[];
  /** How many moves ahead the estimates looked. */
  depth: number;
}

const byValue = (a: RootMove, b: RootMove) => expected(b) - expected(a);
const sureness = (lead: number, move: RootMove) => Number(lead + move.least > 0);

/** Every move's outcome, the easiest first, and then as much of the margins as the budget allows. */
function* proveAll(root: Root, budget: Budget): Sliced<void> {
  const costOf = (move: RootMove) => costOfOutcome(root, move);
  const moves = root.moves.toSorted(byValue);
  const canSolve = costOfValue(root) < 4 * budget.nodesLeft;
  const inReach = moves.filter((move) => costOf(move) < 2 * budget.nodesLeft);
  budget.allot(canSolve ? 0.7 : inReach.length > 0 || !root.learned ? 0.35 : 0.03);
  for (const move of moves.toSorted((a, b) => costOf(a) - costOf(b)))
    yield* proveOutcome(root, [move]);
  if (!canSolve) yield* widenMargin(root, moves[0]!);
  for (const move of moves) yield* proveValue([move]);
}

/** Values every move of a position that is not over, as if the game were played to its last stone. */
export function* analyse(board: Board, limit: Limit): Sliced<PlayedOutAnalysis> {
  const budget = new Budget(limit);
  const root = openRoot(board, bookMoves(board));
  const open = () => root.moves.filter(({ least, most }) => least < most);
  kernel.ageEstimates();
  budget.allot(0.15, guessingNodes(root));
  let depth = yield* deepenAll(open());
  yield* proveAll(root, budget);
  // The rest of the time is for the lines.
  budget.allot(0.93);
  depth = yield* deepenAll(open(), depth);

  // A published line is best play, so no estimate can be above it.
  const ceiling = Math.max(...root.moves.map(({ published }) => published ?? -Infinity));
  const valueOf = (move: RootMove) =>
    move.published ?? (ceiling > -Infinity ? Math.min(ceiling, expected(move)) : expected(move));
  const isPublished = ({ published }: RootMove) => published !== undefined;
  root.moves.sort(
    (a, b) =>
      sureness(root.lead, b) - sureness(root.lead, a) ||
      valueOf(b) - valueOf(a) ||
      Number(isPublished(b)) - Number(isPublished(a)) ||
      b.least - a.least,
  );

  const moves: PlayedOutAnalysis['moves'] = [];
  for (const move of root.moves) {
    const [least, most] = [root.lead + move.least, root.lead + move.most];
    const proven = least === most;
    const line = yield* lineOf(board, move.pit, proven ? least : null, budget);
    moves.push({
      pit: move.pit,
      value: root.lead + valueOf(move),
      proven,
      least,
      most,
      published: isPublished(move),
      line,
    });
  }
  return { depth, moves };
}

const LINE_LENGTH = 8;
/** The tables are warm from the search just made, so a little goes a long way. */
const NODES_PER_LINE_MOVE = 300;
const NODES_PER_PROVEN_MOVE = 20_000;

/** The line of a move with an `exact` value holds only moves that keep it. Any other ends with a turn. */
function* lineOf(
  { variant, position }: Board,
  pit: number,
  exact: number | null,
  budget: Budget,
): Sliced<number[]> {
  const line = [pit];
  let move = variant.move(position, pit);
  while (!move.ends && (line.length < LINE_LENGTH || move.again)) {
    const board = { variant, position: move.after };
    const { moves, lead } = openRoot(board, bookMoves(board));
    const stage = new Budget({ ms: budget.msLeft });
    stage.allot(1, exact === null ? NODES_PER_LINE_MOVE : NODES_PER_PROVEN_MOVE);
    if (exact === null) {
      if (budget.msLeft > 0) yield* deepenBest(moves);
      moves.sort(
        (a, b) =>
          sureness(lead, b) - sureness(lead, a) || (b.published ?? -999) - (a.published ?? -999),
      );
    } else if (!(yield* reach(moves, (move.after.turn === position.turn ? exact : -exact) - lead)))
      break;
    line.push(moves[0]!.pit);
    move = variant.move(move.after, moves[0]!.pit);
  }
  return line;
}
