import { guessOf } from './evaluation';
import { after, legalPits, Node, play, relays, TRIED } from './moves';
import { UNIT } from './network';

/* How the opponents below the strongest think: a short plain search that overlooks things. */

/** The host's dice: whether this player notices a given capture or extra move. */
declare function notices(): bool;

/** What an extra move seems worth to a player who looks no further. */
const AGAIN_WORTH = (3 * UNIT) / 2;

/** A move costs 2 of `horizon`, and an extra move usually 1. */
export function glanceAt(child: Node, horizon: i32, evaluates: bool, alpha: i32, beta: i32): i32 {
  const gain = child.gain * UNIT;
  if (child.stones == 0) return gain;
  // An overlooked move passes for an ordinary sowing, and is not followed up.
  if ((child.again || gain > UNIT) && !notices()) return UNIT / 2;
  // An avalanche offers so many extra moves that following them further would take seconds.
  const left = horizon - (child.again && !relays ? 1 : 2);
  if (left <= 0) return evaluates ? guessOf(child) : gain + (child.again ? AGAIN_WORTH : 0);
  return child.again
    ? gain + alphaBeta(child, left, evaluates, alpha - gain, beta - gain)
    : gain - alphaBeta(child, left, evaluates, gain - beta, gain - alpha);
}

function alphaBeta(node: Node, horizon: i32, evaluates: bool, alpha: i32, beta: i32): i32 {
  let best = TRIED;
  for (let pits = legalPits(node); pits != 0 && best < beta;) {
    const pit = 31 - clz(pits);
    pits ^= 1 << pit;
    play(node, pit, after(node));
    best = max(best, glanceAt(after(node), horizon, evaluates, max(alpha, best), beta));
  }
  return best;
}
