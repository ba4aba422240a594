import type { Position } from '../game/position';
import type { Random } from '../game/random';
import type { Rule } from '../game/rules';
import { bestMove, type Verdict } from './best';
import type { Limit } from './budget';
import { evaluate, isLearned, NO_MOVE } from './evaluation';
import { UNIT } from './network';
import { openRoot } from './root';
import { AGAIN, childSlot, OVER, play, shape, stonesAt } from './slots';

/** How a level below the top one thinks. None of it depends on time, so every device plays alike. */
interface Mind {
  /** How far it looks: a move costs 2, and an extra move usually 1. */
  sight: number;
  /** The chance that it spots a given capture or extra move. */
  attention: number;
  /** How many stones it may misjudge a move by. */
  whim: number;
  /** Whether it judges a position, rather than just counting the stores. */
  judgement: boolean;
}

const MINDS: readonly Mind[] = [
  { sight: 1, attention: 0.3, whim: 2.5, judgement: false },
  { sight: 2, attention: 0.8, whim: 1.5, judgement: false },
  { sight: 5, attention: 0.9, whim: 1, judgement: false },
  { sight: 9, attention: 0.99, whim: 0.5, judgement: false },
  { sight: 9, attention: 1, whim: 0.5, judgement: true },
];

/** The top level answers within a second, with time to spare for the message. */
export const TOP_LEVEL_LIMIT: Limit = { ms: 850 };

/** What an extra move seems worth to a player who looks no further. */
const AGAIN_WORTH = 1.5 * UNIT;

export function moveAtLevel(
  position: Position,
  rule: Rule,
  level: number,
  random: Random,
  limit = TOP_LEVEL_LIMIT,
): Verdict {
  const mind = MINDS[level - 1];
  if (!mind) return bestMove(position, rule, limit, random);
  const { attention, whim, judgement } = mind;

  function weigh(
    child: number,
    ply: number,
    stones: number,
    outcome: number,
    depth: number,
    alpha: number,
    beta: number,
  ): number {
    const gain = (outcome >> 2) * UNIT;
    const again = (outcome & AGAIN) !== 0;
    if (outcome & OVER) return gain;
    const left = stones - (outcome >> 2);
    // An overlooked move passes for an ordinary sowing, and is not followed up.
    if ((again || gain > UNIT) && random() >= attention) return UNIT / 2;
    // An avalanche offers so many extra moves that following them further would take seconds.
    depth -= again && !shape.avalanche ? 1 : 2;
    if (depth > 0) {
      return again
        ? gain + look(child, ply + 1, left, depth, alpha - gain, beta - gain)
        : gain - look(child, ply + 1, left, depth, gain - beta, gain - alpha);
    }
    if (judgement) return gain + (again ? 1 : -1) * evaluate(child, left);
    return gain + (again ? AGAIN_WORTH : 0);
  }

  function look(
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
      const outcome = play(slot, pit, child);
      best = Math.max(best, weigh(child, ply, stones, outcome, depth, Math.max(alpha, best), beta));
    }
    return best;
  }

  const { moves, stones, lead } = openRoot(position, rule);
  const further = shape.avalanche ? 2 : 4;
  // The general evaluation adds little, so where nothing was learned, judgement looks further.
  const sight = mind.sight + (judgement && !isLearned() ? further : 0);
  const weighed = moves.map(({ pit, slot, outcome }) => {
    const value = lead + weigh(slot, 0, stones, outcome, sight, NO_MOVE, -NO_MOVE) / UNIT;
    return { pit, value, appeal: value + random() * whim };
  });
  const { pit, value } = weighed.reduce((a, b) => (b.appeal > a.appeal ? b : a));
  return { pit, value, proven: false };
}
