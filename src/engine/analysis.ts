import { sow } from '../game/move';
import { isOver, type Position } from '../game/position';
import type { Rule } from '../game/rules';
import { bestMove, GUESS_NODES, solvePosition, verdictOf, type Verdict } from './best';
import { spend, type Limit } from './budget';
import { openRoot } from './root';
import { deepenAll, proofShare, proveAll } from './root-search';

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

const LINE_LENGTH = 8;
/** The tables are warm from the search just made, so a little goes a long way. */
const NODES_PER_LINE_MOVE = 300;
const NODES_PER_PROVEN_MOVE = 20_000;

/** Values every move of a position that is not over. */
export function analyse(position: Position, rule: Rule, limit: Limit): Analysis {
  const allot = spend(limit);
  const root = openRoot(position, rule);
  allot(0.1, GUESS_NODES);
  let depth = deepenAll(root);
  allot(proofShare(root, limit));
  proveAll(root);
  if (root.moves.some(({ exact }) => exact === null)) {
    allot(1);
    depth = deepenAll(root);
  }
  const verdicts = root.moves
    .map((move) => verdictOf(root, move))
    .sort((a, b) => b.value - a.value);
  return {
    depth,
    moves: verdicts.map((verdict) => ({ ...verdict, line: lineOf(position, rule, verdict) })),
  };
}

/** A line is never cut in the middle of a turn. A proven move's line holds only proven moves. */
function lineOf(from: Position, rule: Rule, { pit, proven }: Verdict): number[] {
  const line = [pit];
  let { before, after } = sow(from, rule, pit);
  while (!isOver(after.cells) && (line.length < LINE_LENGTH || before.turn === after.turn)) {
    const next = proven
      ? solvePosition(after, rule, { nodes: NODES_PER_PROVEN_MOVE })
      : bestMove(after, rule, { nodes: NODES_PER_LINE_MOVE });
    if (!next) break;
    line.push(next.pit);
    ({ before, after } = sow(after, rule, next.pit));
  }
  return line;
}
