import { reserve } from '../../../src/engine/kernel/memory';
import {
  BIASES_AT,
  COUNTS,
  HIDDEN,
  INPUTS,
  OUTPUTS_AT,
  PHASES,
  WEIGHT_COUNT,
} from '../../../src/engine/kernel/network';

/* The engine's network in floating point, fitted by stochastic gradient descent. */

/** A sample is the twelve counts and then its label, a 32-bit float. */
const SAMPLE_BYTES = 16;
const ROW_BYTES = HIDDEN * 4;

export const weights = reserve(WEIGHT_COUNT * 4);
const hidden = reserve(ROW_BYTES);
let samples: usize = 0;
let dice: u64 = 1;

export function reserveSamples(count: i32, seed: i32): usize {
  dice = seed;
  return (samples = reserve(count * SAMPLE_BYTES));
}

function inputRow(sample: usize, input: i32): usize {
  return weights + (input * COUNTS + min(COUNTS - 1, <i32>load<u8>(sample + input))) * ROW_BYTES;
}

function addRow(to: usize, from: usize): void {
  for (let at = 0; at < ROW_BYTES; at += 16) {
    v128.store(to + at, f32x4.add(v128.load(to + at), v128.load(from + at)));
  }
}

/** One step towards a sample's label. Gives the error before it. */
function learn(sample: usize, rate: f32): f32 {
  let stones = 0;
  memory.fill(hidden, 0, ROW_BYTES);
  for (let input = 0; input < INPUTS; input++) {
    stones += load<u8>(sample + input);
    addRow(hidden, inputRow(sample, input));
  }
  const phase = min(PHASES - 1, stones >> 3);
  const outputs = weights + OUTPUTS_AT * 4 + phase * ROW_BYTES;
  const bias = weights + (BIASES_AT + phase) * 4;
  const zero = f32x4.splat(0);
  let sums = zero;
  for (let at = 0; at < ROW_BYTES; at += 16) {
    sums = f32x4.add(
      sums,
      f32x4.mul(f32x4.pmax(v128.load(hidden + at), zero), v128.load(outputs + at)),
    );
  }
  sums = f32x4.add(sums, f32x4.shuffle(sums, sums, 2, 3, 0, 1));
  const error =
    load<f32>(sample, INPUTS) -
    load<f32>(bias) -
    f32x4.extract_lane(sums, 0) -
    f32x4.extract_lane(sums, 1);

  // Capping the error keeps a few wild positions from drowning the rest.
  const step = rate * max<f32>(-3, min<f32>(3, error));
  store<f32>(bias, load<f32>(bias) + step);
  for (let at = 0; at < ROW_BYTES; at += 16) {
    const active = f32x4.pmax(v128.load(hidden + at), zero);
    const output = v128.load(outputs + at);
    v128.store(hidden + at, v128.and(f32x4.gt(active, zero), f32x4.mul(output, f32x4.splat(step))));
    v128.store(outputs + at, f32x4.add(output, f32x4.mul(active, f32x4.splat(step / 4))));
  }
  for (let input = 0; input < INPUTS; input++) addRow(inputRow(sample, input), hidden);
  return error;
}

/** Takes `steps` steps on samples drawn from the first `count`. Gives the root-mean-square error. */
export function train(count: i32, steps: i32, rate: f32): f64 {
  let squares: f64 = 0;
  for (let step = 0; step < steps; step++) {
    dice = dice * 6364136223846793005 + 1442695040888963407;
    const error = learn(samples + <usize>(((dice >> 32) * count) >> 32) * SAMPLE_BYTES, rate);
    squares += error * error;
  }
  return sqrt(squares / steps);
}
