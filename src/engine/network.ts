import { bytes, ROW } from './slots';

/*
 * The learned evaluation for six pits: each pit's count picks a row of weights, the rows are added,
 * and what is above zero is weighed by a layer chosen by the number of stones in play.
 */

/** Values inside the search are whole numbers of this fraction of a stone. */
export const UNIT = 32;

export const NETWORK_PITS = 6;
export const INPUTS = 2 * NETWORK_PITS;
/** Counts from this one up share the last row. */
export const COUNTS = 32;
export const HIDDEN = 64;
const PHASES = 8;

/** A weights file is signed bytes: inputs, then outputs, then biases, each multiplied by its scale. */
export const SCALES = { input: 64, output: 32, bias: 8 };
export const OUTPUTS_AT = INPUTS * COUNTS * HIDDEN;
export const BIASES_AT = OUTPUTS_AT + PHASES * HIDDEN;
export const WEIGHT_COUNT = BIASES_AT + PHASES;

export const phaseOf = (stones: number): number => Math.min(PHASES - 1, stones >> 3);

/** Two neurons share a word, and the rows of neighbouring pits are added ahead of time. */
const WIDTH = HIDDEN / 2;
const pairs = new Int32Array((INPUTS / 2) * COUNTS * COUNTS * WIDTH);
const outputs = new Int32Array(PHASES * HIDDEN);
const biases = new Int32Array(PHASES);

export function loadNetwork(weights: Int8Array): void {
  if (weights.length !== WEIGHT_COUNT) throw new Error('The weights do not fit the network.');
  for (let row = 0; row < (INPUTS / 2) * COUNTS * COUNTS; row++) {
    const pair = Math.floor(row / COUNTS ** 2);
    const first = (2 * pair * COUNTS + (Math.floor(row / COUNTS) % COUNTS)) * HIDDEN;
    const second = ((2 * pair + 1) * COUNTS + (row % COUNTS)) * HIDDEN;
    for (let i = 0; i < HIDDEN; i += 2) {
      const low = weights[first + i]! + weights[second + i]!;
      const high = weights[first + i + 1]! + weights[second + i + 1]!;
      pairs[row * WIDTH + i / 2] = (high << 16) + low;
    }
  }
  outputs.set(weights.subarray(OUTPUTS_AT, BIASES_AT));
  biases.set(weights.subarray(BIASES_AT));
}

const pairRow = (pair: number, at: number) =>
  ((pair * COUNTS + Math.min(bytes[at]!, COUNTS - 1)) * COUNTS +
    Math.min(bytes[at + 1]!, COUNTS - 1)) *
  WIDTH;

/** How many more of the `stones` in play the mover is expected to get than the opponent, in units. */
export function networkValue(slot: number, stones: number): number {
  const at = slot * 16;
  const a = pairRow(0, at);
  const b = pairRow(1, at + 2);
  const c = pairRow(2, at + 4);
  const d = pairRow(3, at + ROW);
  const e = pairRow(4, at + ROW + 2);
  const f = pairRow(5, at + ROW + 4);
  const phase = phaseOf(stones);
  let output = phase * HIDDEN;
  let total = 0;
  for (let i = 0; i < WIDTH; i = (i + 1) | 0) {
    const both =
      (pairs[(a + i) | 0]! +
        pairs[(b + i) | 0]! +
        pairs[(c + i) | 0]! +
        pairs[(d + i) | 0]! +
        pairs[(e + i) | 0]! +
        pairs[(f + i) | 0]!) |
      0;
    const low = (both << 16) >> 16;
    const high = (both + 0x8000) >> 16;
    total =
      (total +
        Math.imul(low & ~(low >> 31), outputs[output]!) +
        Math.imul(high & ~(high >> 31), outputs[(output + 1) | 0]!)) |
      0;
    output = (output + 2) | 0;
  }
  // 64 × 32 to a stone in the sum and 8 in the bias, against 32 in the result.
  const value = (total >> 6) + biases[phase]! * 4;
  return Math.max(-stones * UNIT, Math.min(stones * UNIT, value));
}
