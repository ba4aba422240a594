import type { Position } from '../game/position';
import type { Board } from '../game/tactics';
import type { PieStage } from '../game/timeline';
import { analyse, type PlayedOutAnalysis } from './analysis';
import { Budget, type Limit, type Sliced } from './budget';
import { goingOn, realAnalysis, realMove, type Analysis } from './real-game';

/** An avalanche's first turn has thousands of positions, so only as many are searched as time allows. */
const FEWEST_POSITIONS = 16;
const MOST_POSITIONS = 256;
const NODES_PER_POSITION = 40_000;

const keyOf = ({ cells }: Position) => String(cells);

/** The positions that extra moves can reach in this turn, the nearest first. */
function positionsInTurn({ variant, position }: Board, most: number): Position[] {
  const found = new Map([[keyOf(position), position]]);
  for (const from of found.values()) {
    for (const { again, after } of variant.legalMoves(from)) {
      if (again && found.size < most) found.set(keyOf(after), after);
    }
  }
  return [...found.values()];
}

/** Values every choice of a position that is not over, in the game as it is really played. */
export function* analyseRealGame(board: Board, pie: PieStage, limit: Limit): Sliced<Analysis> {
  const { variant } = board;
  const affordable = new Budget(limit).nodesLeft / NODES_PER_POSITION;
  const most = Math.max(FEWEST_POSITIONS, Math.min(MOST_POSITIONS, affordable));
  // The opener of a pie game wants an even turn, so each way through that turn needs its own value.
  const positions = pie === 'opening' ? positionsInTurn(board, most) : [board.position];
  const { ms = Infinity, nodes = Infinity } = limit;
  const share = { ms: ms / positions.length, nodes: nodes / positions.length };
  const searches = new Map<string, PlayedOutAnalysis>();
  for (const position of positions.toReversed()) {
    searches.set(keyOf(position), yield* analyse({ variant, position }, share));
  }

  function analysisOf(position: Position): Analysis {
    const here = { variant, position };
    const { moves, depth } = searches.get(keyOf(position))!;
    const valued = moves.map((move) => {
      const { again, after } = variant.move(position, move.pit);
      const isSearchedOn = again && searches.has(keyOf(after));
      return isSearchedOn ? goingOn(move.pit, analysisOf(after)) : realMove(here, pie, move);
    });
    return realAnalysis(here, pie, valued, depth);
  }
  return analysisOf(board.position);
}
