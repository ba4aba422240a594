import { reserve } from '../../../src/engine/kernel/memory';
import { COUNTS, LAYERS } from '../../../src/engine/kernel/network';

/* One of the engine's networks in floating point, fitted by stochastic gradient descent. */

/** A sample is its inputs, then at these bytes its output layer and its label, a 32-bit float. */
export const LAYER_AT = 15;
export const LABEL_AT = 16;
export const SAMPLE_BYTES = 20;

export let weights: usize = 0;
export let samples: usize = 0;
let hidden: usize = 0;
let inputs = 0;
let rowBytes = 0;
/** Capping the error keeps a few wild positions from drowning the rest. */
let errorCap: f32 = 0;
let dice: u64 = 1;

export function start(inputCount: i32, units: i32, cap: f32, sampleCount: i32, seed: i32): void {
  inputs = inputCount;
  rowBytes = units * 4;
  errorCap = cap;
  dice = seed;
  weights = reserve((inputs * COUNTS + LAYERS) * rowBytes + LAYERS * 4);
  hidden = reserve(rowBytes);
  samples = reserve(sampleCount * SAMPLE_BYTES);
}

function inputRow(sample: usize, input: i32): usize {
  return weights + (input * COUNTS + min(COUNTS - 1, <i32>load<u8>(sample + input))) * rowBytes;
}

function addRow(to: usize, from: usize): void {
  for (let at = 0; at < rowBytes; at += 16) {
    v128.store(to + at, f32x4.add(v128.load(to + at), v128.load(from + at)));
  }
}

/** One step towards a sample's label. Gives the error before it. */
function learn(sample: usize, rate: f32): f32 {
  memory.fill(hidden, 0, rowBytes);
  for (let input = 0; input < inputs; input++) addRow(hidden, inputRow(sample, input));
  const layer = <i32>load<u8>(sample, LAYER_AT);
  const outputs = weights + (inputs * COUNTS + layer) * rowBytes;
  const bias = weights + (inputs * COUNTS + LAYERS) * rowBytes + layer * 4;
  const zero = f32x4.splat(0);
  let sums = zero;
  for (let at = 0; at < rowBytes; at += 16) {
    sums = f32x4.add(
      sums,
      f32x4.mul(f32x4.pmax(v128.load(hidden + at), zero), v128.load(outputs + at)),
    );
  }
  sums = f32x4.add(sums, f32x4.shuffle(sums, sums, 2, 3, 0, 1));
  const error =
    load<f32>(sample, LABEL_AT) -
    load<f32>(bias) -
    f32x4.extract_lane(sums, 0) -
    f32x4.extract_lane(sums, 1);

  const step = rate * max(-errorCap, min(errorCap, error));
  store<f32>(bias, load<f32>(bias) + step);
  for (let at = 0; at < rowBytes; at += 16) {
    const active = f32x4.pmax(v128.load(hidden + at), zero);
    const output = v128.load(outputs + at);
    v128.store(hidden + at, v128.and(f32x4.gt(active, zero), f32x4.mul(output, f32x4.splat(step))));
    v128.store(outputs + at, f32x4.add(output, f32x4.mul(active, f32x4.splat(step / 4))));
  }
  for (let input = 0; input < inputs; input++) addRow(inputRow(sample, input), hidden);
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
