import { budget, exhausted } from './budget';
import { bestGuessed, effects, guesses, guessMoves, isLearned, NO_MOVE } from './evaluation';
import { UNIT } from './network';
import { AGAIN, childSlot, OVER, play } from './slots';
import { MISSING, Transpositions } from './transpositions';

/** Depth is counted in quarters of a move. */
export const MOVE = 4;
export const MAX_DEPTH = 240;
/** An extra move is nearly free, so that a turn is seldom judged half played. */
const AGAIN_COST = 1;
/** How far a guess is trusted to be from the searched value: this much, and more with depth. */
const MARGIN = 40;
const MARGIN_PER_DEPTH = 5;
/** A move loses a quarter of depth for each of these that its guess falls short by. */
const REDUCTION_GAP = UNIT / 2;

/** The true value is at least an entry's value, at most that, or both. */
const AT_LEAST = 1 << 14;
const AT_MOST = 1 << 15;

/** Holds depth (8 bits, from bit 22), pit (3, from 16), the two flags and the value (14). */
export const estimates = new Transpositions(16);

const depthOf = (entry: number) => entry >> 22;
const pitOf = (entry: number) => (entry >> 16) & 7;
const valueOf = (entry: number) => (entry & 0x3fff) - 0x2000;

/** The value of the move whose effect is `effect`, for the side that makes it. */
export function searchMove(
  child: number,
  ply: number,
  stones: number,
  effect: number,
  depth: number,
  alpha: number,
  beta: number,
): number {
  const gain = (effect >> 2) * UNIT;
  const left = stones - (effect >> 2);
  if (effect & OVER) return gain;
  return effect & AGAIN
    ? gain + search(child, ply + 1, left, depth - AGAIN_COST, alpha - gain, beta - gain)
    : gain - search(child, ply + 1, left, depth - MOVE, gain - beta, gain - alpha);
}

/** Principal-variation search: the mover's expected net share of the `stones` in play, in units. */
function search(
  slot: number,
  ply: number,
  stones: number,
  depth: number,
  alpha: number,
  beta: number,
): number {
  // Nobody can net more than all the stones, or lose more.
  if (alpha >= stones * UNIT) return stones * UNIT;
  if (beta <= -stones * UNIT) return 0 - stones * UNIT;
  if (exhausted()) return 0;
  // The moves are evaluated to order them anyway, so the last move of a line costs nothing more.
  if (depth <= MOVE) return guessMoves(slot, ply, stones, -1);

  const entry = estimates.get(slot);
  let best = NO_MOVE;
  let bestPit = -1;
  if (entry !== MISSING) {
    const value = valueOf(entry);
    const enough = (entry & AT_LEAST || value <= alpha) && (entry & AT_MOST || value >= beta);
    if (depthOf(entry) >= depth && enough) return value;
    // The hash move goes first, and often settles the node with no evaluation at all.
    bestPit = pitOf(entry);
    const child = childSlot(ply, bestPit);
    best = searchMove(child, ply, stones, play(slot, bestPit, child), depth, alpha, beta);
  }

  if (best < beta) {
    // Only the learned evaluation is good enough to cut lines short by.
    const trusted = isLearned();
    const margin = trusted ? MARGIN + MARGIN_PER_DEPTH * (depth - MOVE) : -NO_MOVE;
    const top = guessMoves(slot, ply, stones, bestPit);
    // Reverse futility pruning: so far ahead that the depth left is unlikely to undo it.
    if (bestPit < 0 && top - margin >= beta) return top - margin;

    for (let tried = bestPit < 0 ? 0 : 1; best < beta; tried++) {
      const pit = bestGuessed(ply);
      if (pit < 0) break;
      const child = childSlot(ply, pit);
      const effect = effects[child]!;
      const guess = guesses[child]!;
      const floor = Math.max(alpha, best);
      guesses[child] = NO_MOVE;
      if (bestPit < 0) bestPit = pit;
      // Futility pruning: neither this move nor the worse ones after it can catch up.
      if (guess + margin <= floor) {
        if (guess > best) best = guess + margin;
        break;
      }
      // Late-move reduction: the worse a move seems the less depth it gets, unless it surprises.
      const shortfall = (Math.max(0, floor - guess) / REDUCTION_GAP) | 0;
      const reduction = trusted ? Math.min(depth >> 1, tried + shortfall) : 0;
      let value =
        tried === 0
          ? beta
          : searchMove(child, ply, stones, effect, depth - reduction, floor, floor + 1);
      if (tried === 0 || (value > floor && (reduction > 0 || value < beta))) {
        value = searchMove(child, ply, stones, effect, depth, floor, beta);
      }
      if (value <= best) continue;
      best = value;
      if (value > alpha) bestPit = pit;
    }
  }
  if (budget.spent) return 0;

  const bounds = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
  estimates.set(slot, (depth << 22) | (bestPit << 16) | bounds | (best + 0x2000));
  return best;
}
