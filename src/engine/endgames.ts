import { budget, isOutOfTime } from './budget';
import { AGAIN, bytes, childSlot, OVER, play, ROW, shape, stonesAt } from './slots';

/*
 * Exact values of every position with few stones, a byte each. A position's index is its rank among
 * all ways of filling the pits, so there is no key and no collision. Values are worked out when
 * they are first wanted, and cost nothing until then.
 */

/** Enough for 12 stones on six pits. A larger table saves nodes but no time. */
const CAPACITY = 3_000_000;
const SUMS = 32;
/** Stored values are offset by this, so that 0 can mean not yet known. */
const OFFSET = 128;

/** Filling is not counted as nodes, so that a search's count does not depend on earlier ones. */
const FILLS_BETWEEN_CHECKS = 2048;

const values = new Uint8Array(CAPACITY);
/** By pit and the stones up to and including it: how many positions rank earlier. */
const ranks = new Int32Array(2 * ROW * SUMS);

export const endgames = { stones: 0, used: false, untilClock: FILLS_BETWEEN_CHECKS };

function choose(n: number, k: number): number {
  let ways = 1;
  for (let i = 1; i <= k; i++) ways = (ways * (n - k + i)) / i;
  return ways;
}

export function resetEndgames(): void {
  const cells = 2 * shape.pits;
  let stones = SUMS - 1;
  while (choose(stones + cells, cells) > CAPACITY) stones--;
  for (let cell = 0; cell < cells; cell++) {
    for (let sum = 0; sum <= stones; sum++) ranks[cell * SUMS + sum] = choose(sum + cell, cell + 1);
  }
  if (endgames.used) values.fill(0);
  endgames.stones = stones;
  endgames.used = false;
}

/** What the mover nets from a position with no more than `endgames.stones` in play. */
export function endgameValue(slot: number, ply: number): number {
  const { pits } = shape;
  let index = 0;
  let sum = 0;
  for (let pit = 0; pit < pits; pit++) {
    sum += bytes[slot * 16 + pit]!;
    index += ranks[2 * pit * SUMS + sum]!;
    sum += bytes[slot * 16 + ROW + pit]!;
    index += ranks[(2 * pit + 1) * SUMS + sum]!;
  }
  if (values[index] !== 0) return values[index]! - OFFSET;
  if (--endgames.untilClock === 0) {
    endgames.untilClock = FILLS_BETWEEN_CHECKS;
    budget.spent ||= isOutOfTime();
  }

  let best = -OFFSET;
  for (let pit = 0; pit < pits; pit++) {
    if (stonesAt(slot, pit) === 0) continue;
    const child = childSlot(ply, pit);
    const effect = play(slot, pit, child);
    const rest = effect & OVER ? 0 : endgameValue(child, ply + 1);
    if (budget.spent) return 0;
    best = Math.max(best, (effect >> 2) + (effect & AGAIN ? rest : 0 - rest));
  }
  values[index] = best + OFFSET;
  endgames.used = true;
  return best;
}
