import { budget, exhausted } from './budget';
import { bestGuessed, guesses, guessMoves, isLearned, NO_MOVE, outcomes } from './evaluation';
import { UNIT } from './network';
import { AGAIN, childSlot, OVER, play } from './slots';
import { MISSING, Table } from './table';

const T = (k, d) => Number(process.env[k] ?? d);
/** Depth is counted in quarters of a move. */
export const MOVE = 4;
export const MAX_DEPTH = 240;
const AGAIN_COST = T('AC', 2);
const CUT_BASE = T('CB', 64);
const CUT_SLOPE = T('CS', 12);
const REDUCE_GAP = T('RG', 24);
const REDUCE_LATE = T('RL', 1);
const PRUNE_BASE = T('PB', 64);

const LOWER = 1;
const UPPER = 2;

/** Estimates: depth in moves (6 bits), its quarters (2), pit (3), bound (2) and value (14). */
export const estimates = new Table(16);

const depthOf = (entry: number) => entry >> 22;
export const pitOf = (entry: number): number => (entry >> 16) & 7;
const valueOf = (entry: number) => (entry & 0x3fff) - 0x2000;

/** The value of the move whose outcome is `outcome`, for the side that makes it. */
export function searchMove(
  child: number,
  ply: number,
  stones: number,
  outcome: number,
  depth: number,
  alpha: number,
  beta: number,
): number {
  const gain = (outcome >> 2) * UNIT;
  const left = stones - (outcome >> 2);
  if (outcome & OVER) return gain;
  return outcome & AGAIN
    ? gain + search(child, ply + 1, left, depth - AGAIN_COST, alpha - gain, beta - gain)
    : gain - search(child, ply + 1, left, depth - MOVE, gain - beta, gain - alpha);
}

/** Principal-variation search: the mover's expected net share of the `stones` in play, in units. */
export function search(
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
    const enough =
      (entry & (LOWER << 14) && value >= beta) ||
      (entry & (UPPER << 14) && value <= alpha) ||
      ((entry >> 14) & 3) === 3;
    if (depthOf(entry) >= depth && enough) return value;
    // The move that was best before often settles the node with no evaluation at all.
    bestPit = pitOf(entry);
    const child = childSlot(ply, bestPit);
    best = searchMove(child, ply, stones, play(slot, bestPit, child), depth, alpha, beta);
  }

  if (best < beta) {
    const learned = isLearned();
    const top = guessMoves(slot, ply, stones, bestPit);
    const margin = CUT_BASE + CUT_SLOPE * (depth - MOVE);
    // So far ahead at a glance that the depth left is unlikely to undo it.
    if (learned && bestPit < 0 && top - margin >= beta) return top - margin;

    for (let tried = bestPit < 0 ? 0 : 1; best < beta; tried++) {
      const pit = bestGuessed(ply);
      if (pit < 0) break;
      const child = childSlot(ply, pit);
      const outcome = outcomes[child]!;
      const guess = guesses[child]!;
      const floor = Math.max(alpha, best);
      guesses[child] = NO_MOVE;
      let value = beta;
      if (learned && guess + margin + PRUNE_BASE - CUT_BASE <= floor) {
        if (guess > best) best = Math.min(floor, guess + margin);
        if (bestPit < 0) bestPit = pit;
        break;
      }
      if (tried > 0) {
        // A later move gets a quick look, the quicker the worse it seems, and a full one if it surprises.
        const gap = Math.max(0, floor - guess);
        const reduction = learned
          ? Math.min(depth >> 1, REDUCE_LATE * tried + ((gap / REDUCE_GAP) | 0))
          : 0;
        value = searchMove(child, ply, stones, outcome, depth - reduction, floor, floor + 1);
        if (value > floor && (reduction > 0 || value < beta)) {
          value = searchMove(child, ply, stones, outcome, depth, floor, beta);
        }
      } else value = searchMove(child, ply, stones, outcome, depth, floor, beta);
      if (value > best) {
        best = value;
        if (value > alpha || bestPit < 0) bestPit = pit;
      }
    }
  }
  if (budget.spent) return 0;

  const bound = (best > alpha ? LOWER : 0) | (best < beta ? UPPER : 0);
  estimates.set(slot, (depth << 22) | (bestPit << 16) | (bound << 14) | (best + 0x2000));
  return best;
}
