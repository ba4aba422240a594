import { budget, exhausted } from './budget';
import { bestGuessed, guesses, guessMoves, isLearned, NO_MOVE, outcomes } from './evaluation';
import { AGAIN, childSlot, OVER, play, shape, stonesAt } from './slots';
import { MISSING, Table } from './table';

const T = (k, d) => Number(process.env[k] ?? d);
/** Below this many stones a table look-up costs more than the search that it saves. */
const TABLE_FROM = T('TF', 6);
/** From here up, the learned evaluation orders moves well enough to pay for itself. */
const GUESS_FROM = T('GF', 16);
const ETC_FROM = T('EF', 14);
const AGAIN_BONUS = T('AB', 200);
const GW = T('GW', 1),
  SW = T('SW', 0),
  PW = T('PW', 0);

/** Holds only proven bounds: work (6 bits), pit (4), upper and lower bound (10 each). */
export const proofs = new Table(32);

export const lowerBound = (entry: number): number => (entry & 1023) - 256;
export const upperBound = (entry: number): number => ((entry >> 10) & 1023) - 256;
const pitOf = (entry: number) => (entry >> 20) & 15;

/**
 * Tests whether the mover nets at least `goal` of the `stones` in play, searching to the end of the
 * game. A result of `goal` or more is a lower bound on the true value; less is an upper bound.
 */
export function prove(slot: number, ply: number, stones: number, goal: number): number {
  // Nobody can net more than all the stones, or lose more.
  if (goal > stones) return stones;
  if (goal <= -stones) return 0 - stones;

  let lower = 0 - stones;
  let upper = stones;
  let first = -1;
  if (stones >= TABLE_FROM) {
    const entry = proofs.get(slot);
    if (entry !== MISSING) {
      lower = lowerBound(entry);
      upper = upperBound(entry);
      if (lower >= goal) return lower;
      if (upper < goal) return upper;
      first = pitOf(entry);
    }
  }
  if (exhausted()) return 0;
  const nodesBefore = budget.nodes;

  if (stones >= GUESS_FROM && isLearned()) {
    guessMoves(slot, ply, stones, -1);
    for (let pit = 0; pit < shape.pits; pit++) {
      const child = childSlot(ply, pit);
      if (guesses[child] !== NO_MOVE && outcomes[child]! & AGAIN)
        guesses[child]! += AGAIN_BONUS + PW * pit;
    }
  } else {
    for (let pit = 0; pit < shape.pits; pit++) {
      const child = childSlot(ply, pit);
      let guess = NO_MOVE;
      if (stonesAt(slot, pit) > 0) {
        const outcome = (outcomes[child] = play(slot, pit, child));
        const gain = outcome >> 2;
        const sure = outcome & OVER ? gain : 2 * gain - stones;
        if (sure >= goal) return sure;
        const spilt = Math.max(0, stonesAt(slot, pit) + pit - shape.pits);
        guess = outcome & AGAIN ? 1000 : gain * GW - spilt * SW;
      }
      guesses[child] = guess;
    }
  }
  if (first >= 0) guesses[childSlot(ply, first)] = 100000;

  if (stones >= ETC_FROM) {
    for (let pit = 0; pit < shape.pits; pit++) {
      const child = childSlot(ply, pit);
      const outcome = outcomes[child]!;
      if (guesses[child] === NO_MOVE || outcome & OVER) continue;
      const entry = proofs.get(child);
      if (entry === MISSING) continue;
      const sure = (outcome >> 2) + (outcome & AGAIN ? lowerBound(entry) : 0 - upperBound(entry));
      if (sure >= goal) guesses[child] = 200000;
    }
  }

  let best = NO_MOVE;
  let bestPit = 0;
  for (let pit = bestGuessed(ply); pit >= 0; pit = bestGuessed(ply)) {
    const child = childSlot(ply, pit);
    const outcome = outcomes[child]!;
    const gain = outcome >> 2;
    guesses[child] = NO_MOVE;
    let value = gain;
    if (outcome & AGAIN) value += prove(child, ply + 1, stones - gain, goal - gain);
    else if (!(outcome & OVER)) value -= prove(child, ply + 1, stones - gain, gain - goal + 1);
    if (budget.spent) return 0;
    if (value > best) {
      best = value;
      bestPit = pit;
      if (best >= goal) break;
    }
  }

  if (stones >= TABLE_FROM) {
    if (best >= goal) lower = best;
    else {
      upper = best;
      if (first >= 0) bestPit = first;
    }
    const work = 32 - Math.clz32(budget.nodes - nodesBefore);
    proofs.set(slot, (work << 24) | (bestPit << 20) | ((upper + 256) << 10) | (lower + 256));
  }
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
