import { otherSeat, pitCount, rowOf, type Position } from '../game/position';
import type { Variant } from '../game/variant';

/*
 * The engine's own move generator. A position lives in a slot of four 32-bit words, a byte a pit:
 * the mover's row, then the opponent's. Stores are left out, since they only add to a value. A board
 * holds at most 250 stones, so no byte can overflow and a whole sowing is four additions.
 */

/** Longer than any game: every move either stores a stone or brings one nearer to a store. */
export const MAX_PLY = 8192;
export const ROW = 8;
export const ROOT = 0;

export const words = new Int32Array((MAX_PLY + 1) * ROW * 4);
export const bytes = new Uint8Array(words.buffer);

/** The slot for the position after `pit` is played at `ply`. */
export const childSlot = (ply: number, pit: number): number => (ply + 1) * ROW + pit;
export const stonesAt = (slot: number, pit: number): number => bytes[slot * 16 + pit]!;

const rowSum = (low: number, high: number) => Math.imul(low + high, 0x01010101) >>> 24;
export const moverStones = (slot: number): number => rowSum(words[slot * 4]!, words[slot * 4 + 1]!);
const opponentStones = (slot: number): number => rowSum(words[slot * 4 + 2]!, words[slot * 4 + 3]!);
export const stonesIn = (slot: number): number => moverStones(slot) + opponentStones(slot);

/** A move's effect, as `play` gives it, has these flags in its low two bits, and the mover's net gain above them. */
export const AGAIN = 1;
export const OVER = 2;

const IN_STORE = 16;
/** By count and origin: what a sowing adds to each word, where it ends and what it stores. */
const deltas = new Int32Array(256 * 16 * 4);
const landings = new Uint8Array(256 * 16);
const gains = new Uint8Array(256 * 16);

export const shape = {
  pits: 0,
  avalanche: false,
  /** The fewest stones opposite that allow a capture. */
  captureFrom: 0,
};

export function configure(pits: number, { traits }: Variant): void {
  shape.avalanche = traits.relays;
  // More than a pit can hold, and still a small integer.
  shape.captureFrom = Math.min(256, traits.captureFrom);
  if (pits === shape.pits) return;
  shape.pits = pits;
  const row = Array.from({ length: pits }, (_, pit) => pit);
  const lap = [...row, IN_STORE, ...row.map((pit) => ROW + pit)];
  lap.forEach((origin, start) => {
    if (origin === IN_STORE) return;
    const delta = new Int32Array(4);
    let gain = 0;
    for (let count = 1; count < 256; count++) {
      const landing = lap[(start + count) % lap.length]!;
      delta[origin >> 2]! -= 1 << (origin * 8);
      if (landing === IN_STORE) gain++;
      else delta[landing >> 2]! += 1 << (landing * 8);
      deltas.set(delta, (count * 16 + origin) * 4);
      landings[count * 16 + origin] = landing;
      gains[count * 16 + origin] = gain;
    }
  });
}

export function load(slot: number, { cells, turn }: Position): void {
  if (pitCount(cells) !== shape.pits) throw new Error('The engine is set up for another board.');
  bytes.fill(0, slot * 16, slot * 16 + 16);
  bytes.set(rowOf(cells, turn), slot * 16);
  bytes.set(rowOf(cells, otherSeat(turn)), slot * 16 + ROW);
}

/**
 * Plays a pit that holds stones from slot `from` into slot `to`, which is then seen from the side
 * of whoever moves next. When the game ends, the gain includes the sweep and `to` is not written.
 */
export function play(from: number, pit: number, to: number): number {
  let myLow = words[from * 4]!;
  let myHigh = words[from * 4 + 1]!;
  let theirLow = words[from * 4 + 2]!;
  let theirHigh = words[from * 4 + 3]!;
  let last = pit;
  // Shifts wrap at 32 bits, so `last << 3` finds a pit's byte in either word.
  let count = ((last < 4 ? myLow : myHigh) >>> (last << 3)) & 255;
  let gain = 0;

  do {
    const sowing = count * 16 + last;
    myLow = (myLow + deltas[sowing * 4]!) | 0;
    myHigh = (myHigh + deltas[sowing * 4 + 1]!) | 0;
    theirLow = (theirLow + deltas[sowing * 4 + 2]!) | 0;
    theirHigh = (theirHigh + deltas[sowing * 4 + 3]!) | 0;
    gain += gains[sowing]!;
    last = landings[sowing]!;
    if (last === IN_STORE) break;
    const word = last < ROW ? (last < 4 ? myLow : myHigh) : last < 12 ? theirLow : theirHigh;
    count = (word >>> (last << 3)) & 255;
  } while (shape.avalanche && count > 1);

  if (last < ROW && count === 1) {
    const facing = shape.pits - 1 - last;
    const taken = ((facing < 4 ? theirLow : theirHigh) >>> (facing << 3)) & 255;
    if (taken >= shape.captureFrom) {
      gain += taken + 1;
      if (last < 4) myLow ^= 1 << (last << 3);
      else myHigh ^= 1 << (last << 3);
      if (facing < 4) theirLow ^= taken << (facing << 3);
      else theirHigh ^= taken << (facing << 3);
    }
  }

  if ((myLow | myHigh) === 0 || (theirLow | theirHigh) === 0) {
    return ((gain + rowSum(myLow, myHigh) - rowSum(theirLow, theirHigh)) << 2) | OVER;
  }
  const mine = last === IN_STORE ? 0 : 2;
  words[to * 4 + mine] = myLow;
  words[to * 4 + mine + 1] = myHigh;
  words[to * 4 + 2 - mine] = theirLow;
  words[to * 4 + 3 - mine] = theirHigh;
  return (gain << 2) | (last === IN_STORE ? AGAIN : 0);
}
