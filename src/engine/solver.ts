import { budget, exhausted } from './budget';
import { endgames, endgameValue } from './endgames';
import { bestGuessed, effects, guesses, guessOf, isLearned, NO_MOVE } from './evaluation';
import { AGAIN, childSlot, OVER, play, shape, stonesAt } from './slots';
import { MISSING, Transpositions } from './transpositions';

/** From here up, the learned evaluation orders moves well enough to pay for itself. */
const GUESS_FROM = 24;
/** Any move that is good enough will do, and one that takes stones out of play is proven sooner. */
const GAIN_BONUS = 40;
const EXTRA_MOVE_BONUS = 200;
const TRY_FIRST = 2 ** 20;

/** Holds only proven bounds: work (6 bits), pit (4), upper and lower bound (10 each). */
export const proofs = new Transpositions(32);

const lowerBound = (entry: number): number => (entry & 1023) - 256;
const upperBound = (entry: number): number => ((entry >> 10) & 1023) - 256;
const pitOf = (entry: number) => (entry >> 20) & 15;

/** Plays every move and guesses which to try first. Gives the most that one move alone secures. */
function orderMoves(slot: number, ply: number, stones: number, goal: number): number {
  const { pits } = shape;
  const learned = stones >= GUESS_FROM && isLearned();
  let sure = 0 - stones;
  for (let pit = 0; pit < pits; pit++) {
    const child = childSlot(ply, pit);
    const count = stonesAt(slot, pit);
    guesses[child] = NO_MOVE;
    if (count === 0) continue;
    const effect = (effects[child] = play(slot, pit, child));
    const gain = effect >> 2;
    sure = Math.max(sure, effect & OVER ? gain : 2 * gain - stones);
    if (learned) {
      const haste = gain * GAIN_BONUS + (effect & AGAIN ? EXTRA_MOVE_BONUS : 0);
      guesses[child] = guessOf(child, stones, effect) + haste;
    } else if (effect & AGAIN) {
      guesses[child] = TRY_FIRST - 1;
    } else {
      // Captures first, and moves that hand stones to the opponent last.
      const spilt = Math.max(0, count + pit - pits);
      guesses[child] = gain * (goal > 0 ? 7 : 10) - 2 * spilt;
    }
  }
  return sure;
}

/**
 * Tests whether the mover nets at least `goal` of the `stones` in play, searching to the end of the
 * game. A result of `goal` or more is a lower bound on the true value; less is an upper bound.
 */
export function prove(slot: number, ply: number, stones: number, goal: number): number {
  // Nobody can net more than all the stones, or lose more.
  if (goal > stones) return stones;
  if (goal <= -stones) return 0 - stones;

  if (stones <= endgames.stones) return endgameValue(slot, ply);

  let lower = 0 - stones;
  let upper = stones;
  let first = -1;
  const entry = proofs.get(slot);
  if (entry !== MISSING) {
    lower = lowerBound(entry);
    upper = upperBound(entry);
    if (lower >= goal) return lower;
    if (upper < goal) return upper;
    first = pitOf(entry);
  }
  if (exhausted()) return 0;
  const nodesBefore = budget.nodes;

  const sure = orderMoves(slot, ply, stones, goal);
  if (sure >= goal) return sure;
  if (first >= 0) guesses[childSlot(ply, first)] = TRY_FIRST;

  let best = NO_MOVE;
  let bestPit = 0;
  for (let pit = bestGuessed(ply); pit >= 0; pit = bestGuessed(ply)) {
    const child = childSlot(ply, pit);
    const effect = effects[child]!;
    const gain = effect >> 2;
    guesses[child] = NO_MOVE;
    let value = gain;
    if (effect & AGAIN) value += prove(child, ply + 1, stones - gain, goal - gain);
    else if (!(effect & OVER)) value -= prove(child, ply + 1, stones - gain, gain - goal + 1);
    if (budget.spent) return 0;
    if (value > best) {
      best = value;
      bestPit = pit;
      if (best >= goal) break;
    }
  }

  if (best >= goal) lower = best;
  else upper = best;
  // When every move fails, none has shown itself better than the one that worked before.
  if (best < goal && first >= 0) bestPit = first;
  const work = 32 - Math.clz32(budget.nodes - nodesBefore);
  proofs.set(slot, (work << 24) | (bestPit << 20) | ((upper + 256) << 10) | (lower + 256));
  return best;
}

/** The exact value by MTD(f): tests close in on it from `guess`. Void if the budget is spent. */
export function solve(slot: number, ply: number, stones: number, guess: number): number {
  let lower = -stones;
  let upper = stones;
  // A value has the parity of the stones in play, so only every other number needs a test.
  let goal = stones - 2 * Math.round((stones - guess) / 2);
  while (lower < upper && !budget.spent) {
    goal = Math.max(lower + 2, Math.min(upper, goal)) | 0;
    const bound = prove(slot, ply, stones, goal);
    if (bound >= goal) lower = bound;
    else upper = bound;
  }
  return lower;
}
