import { loadNetwork, networkValue, UNIT } from './network';
import { AGAIN, childSlot, MAX_PLY, moverStones, OVER, play, ROW, shape, stonesAt } from './slots';

const evaluation = { learned: false };

export const isLearned = (): boolean => evaluation.learned;

/** Null chooses the general evaluation, which suits any board and rule. */
export function useWeights(weights: Int8Array | null): void {
  evaluation.learned = weights !== null;
  if (weights) loadNetwork(weights);
}

/** How many more of the `stones` in play the mover is expected to get, in units. */
export function evaluate(slot: number, stones: number): number {
  if (evaluation.learned) return networkValue(slot, stones);
  // Having the move is worth something, and stones tend to end up with the side that holds them.
  const surplus = 2 * moverStones(slot) - stones;
  return UNIT / 2 + surplus * (UNIT / 16);
}

/** By child slot: what `play` gave, and the move's worth at a glance. */
export const effects = new Int32Array((MAX_PLY + 1) * ROW);
export const guesses = new Int32Array((MAX_PLY + 1) * ROW);
export const NO_MOVE = -(2 ** 20);

/** A move's worth at a glance, given what `play` gave and the stones in play before it. */
export function guessOf(child: number, stones: number, effect: number): number {
  const rest = effect & OVER ? 0 : evaluate(child, stones - (effect >> 2));
  return (effect >> 2) * UNIT + (effect & AGAIN ? rest : 0 - rest);
}

/** Plays and evaluates every move but `skipped`. Gives the best guess. */
export function guessMoves(slot: number, ply: number, stones: number, skipped: number): number {
  let best = NO_MOVE;
  for (let pit = 0; pit < shape.pits; pit++) {
    const child = childSlot(ply, pit);
    let guess = NO_MOVE;
    if (pit !== skipped && stonesAt(slot, pit) > 0) {
      effects[child] = play(slot, pit, child);
      guess = guessOf(child, stones, effects[child]);
      if (guess > best) best = guess;
    }
    guesses[child] = guess;
  }
  return best;
}

/** The pit with the best guess left at `ply`, or -1. Ties go to the pit nearer the store. */
export function bestGuessed(ply: number): number {
  let best = -1;
  let bestGuess = NO_MOVE;
  for (let pit = shape.pits - 1; pit >= 0; pit--) {
    const guess = guesses[childSlot(ply, pit)]!;
    if (guess > bestGuess) {
      bestGuess = guess;
      best = pit;
    }
  }
  return best;
}
