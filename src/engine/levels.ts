import { leadOf, type Position } from '../game/position';
import { seededRandom, type Random } from '../game/random';
import type { Board } from '../game/tactics';
import { SWAP, type Choice } from '../game/timeline';
import { bestMove, type Verdict } from './best';
import type { Limit, Sliced } from './budget';
import { evaluate, isLearned, NO_MOVE } from './evaluation';
import { UNIT } from './network';
import { openRoot } from './root';
import { AGAIN, childSlot, OVER, play, shape, stonesAt } from './slots';

/** How a level below the top one thinks. None of it depends on time, so every device plays alike. */
interface Strength {
  /** How far it looks: a move costs 2, and an extra move usually 1. */
  horizon: number;
  /** The chance that it spots a given capture or extra move. */
  attention: number;
  /** How many stones it may misjudge a move by. */
  noise: number;
  /** Whether it judges a position, rather than just counting the stores. */
  evaluates: boolean;
}

const STRENGTHS: readonly Strength[] = [
  { horizon: 1, attention: 0.3, noise: 2.5, evaluates: false },
  { horizon: 2, attention: 0.8, noise: 1.5, evaluates: false },
  { horizon: 5, attention: 0.9, noise: 1, evaluates: false },
  { horizon: 9, attention: 0.99, noise: 0.5, evaluates: false },
  { horizon: 9, attention: 1, noise: 0.5, evaluates: true },
];

/** The top level answers within a second, with time to spare for the message. */
const TOP_LEVEL_MS = 850;

/** What an extra move seems worth to a player who looks no further. */
const AGAIN_WORTH = 1.5 * UNIT;

export function* moveAtLevel(
  board: Board,
  level: number,
  random: Random,
  limit: Limit = { ms: TOP_LEVEL_MS },
): Sliced<Verdict> {
  const strength = STRENGTHS[level - 1];
  if (!strength) return yield* bestMove(board, limit, random);
  const { attention, noise, evaluates } = strength;

  function valueOfMove(
    child: number,
    ply: number,
    stones: number,
    effect: number,
    depth: number,
    alpha: number,
    beta: number,
  ): number {
    const gain = (effect >> 2) * UNIT;
    const again = (effect & AGAIN) !== 0;
    if (effect & OVER) return gain;
    const left = stones - (effect >> 2);
    // An overlooked move passes for an ordinary sowing, and is not followed up.
    if ((again || gain > UNIT) && random() >= attention) return UNIT / 2;
    // An avalanche offers so many extra moves that following them further would take seconds.
    depth -= again && !shape.avalanche ? 1 : 2;
    if (depth > 0) {
      return again
        ? gain + alphaBeta(child, ply + 1, left, depth, alpha - gain, beta - gain)
        : gain - alphaBeta(child, ply + 1, left, depth, gain - beta, gain - alpha);
    }
    if (evaluates) return gain + (again ? 1 : -1) * evaluate(child, left);
    return gain + (again ? AGAIN_WORTH : 0);
  }

  function alphaBeta(
    slot: number,
    ply: number,
    stones: number,
    depth: number,
    alpha: number,
    beta: number,
  ): number {
    let best = NO_MOVE;
    for (let pit = shape.pits - 1; pit >= 0 && best < beta; pit--) {
      if (stonesAt(slot, pit) === 0) continue;
      const child = childSlot(ply, pit);
      const effect = play(slot, pit, child);
      best = Math.max(
        best,
        valueOfMove(child, ply, stones, effect, depth, Math.max(alpha, best), beta),
      );
    }
    return best;
  }

  const { moves, stones, lead } = openRoot(board);
  const further = shape.avalanche ? 2 : 4;
  // The general evaluation adds little, so where nothing was learned, the level looks further.
  const horizon = strength.horizon + (evaluates && !isLearned() ? further : 0);
  const weighed = moves.map(({ pit, slot, effect }) => {
    const value = lead + valueOfMove(slot, 0, stones, effect, horizon, NO_MOVE, -NO_MOVE) / UNIT;
    return { pit, value, appeal: value + random() * noise };
  });
  const { pit, value } = weighed.reduce((a, b) => (b.appeal > a.appeal ? b : a));
  return { pit, value, proven: false };
}

export interface Situation {
  level: number;
  seed: number;
  /** Under the pie rule: the mover is making the first turn, or may swap. */
  pie: 'opening' | 'offer' | null;
}

/** What the computer does: a pit, or the swap. */
export function* decide(board: Board, { level, seed, pie }: Situation): Sliced<Choice> {
  const random = seededRandom(seed);
  if (pie !== 'opening') {
    const { pit, value } = yield* moveAtLevel(board, level, random);
    return pie === 'offer' && value < 0 ? SWAP : pit;
  }

  // The opponent will take the better side, so the best opening is the most even one.
  const openings = firstTurns(board);
  const limit = { ms: TOP_LEVEL_MS / openings.length };
  let best = { pit: 0, worth: -Infinity };
  for (const { pit, position } of openings) {
    let worth = leadOf(position.cells, 0);
    if (!board.variant.isOver(position)) {
      const { value } = yield* moveAtLevel({ ...board, position }, level, random, limit);
      worth = random() / 2 - Math.abs(value);
    }
    if (worth > best.worth) best = { pit, worth };
  }
  return best.pit;
}

/** An avalanche has thousands of first turns; a sample finds a fair one. */
const MOST_OPENINGS = 48;

/** The shortest ways to finish the turn, each with its first pit. */
function firstTurns({ variant, position }: Board): { pit: number; position: Position }[] {
  const open = variant.legalMoves(position).map((move) => ({ pit: move.pit, move }));
  const finished = [];
  for (const { pit, move } of open) {
    if (move.again) open.push(...variant.legalMoves(move.after).map((move) => ({ pit, move })));
    else finished.push({ pit, position: move.after });
    if (finished.length === MOST_OPENINGS) break;
  }
  return finished;
}
