import { reserve } from './memory';
import { countAt, Node } from './moves';
import { COUNTS, LAYERS, WEIGHT_COUNT } from './network';

/*
 * The arithmetic that both networks share. Each is laid out as 16-bit rows, a value for each hidden unit:
 * its biases, its output layers, and then the rows of neighbouring inputs added ahead of time, which halves the work.
 */

/** Where the host writes a weights file. */
export const weights = reserve(WEIGHT_COUNT);

/** Not a power of two, so that the rows for small counts spread over the whole cache. */
const STRIDE = COUNTS + 11;

export function reserveNetwork(inputs: i32, hidden: i32): usize {
  return reserve(pairRow(0, hidden, inputs / 2, 0, 0));
}

function biasOf(network: usize, layer: i32): i32 {
  return load<i16>(network + layer * 2);
}

export function outputRow(network: usize, hidden: i32, layer: i32): usize {
  return network + (1 + layer) * hidden * 2;
}

export function pairRow(network: usize, hidden: i32, pair: i32, first: i32, second: i32): usize {
  return network + (1 + LAYERS + (pair * COUNTS + first) * STRIDE + second) * hidden * 2;
}

/** The row for one of the six pairs of pits. `counts` is the side of the board that holds it. */
export function pitsRow(network: usize, hidden: i32, pair: i32, counts: u64): usize {
  const pit = pair < 3 ? 2 * pair : 2 * pair - 6;
  return inline.always(
    pairRow(network, hidden, pair, countAt(counts, pit), countAt(counts, pit + 1)),
  );
}

export function countsOf(node: Node): v128 {
  return i8x16.min_u(v128.load(changetype<usize>(node)), i8x16.splat(<i8>COUNTS - 1));
}

/** Lays out the network that starts at byte `from` of the weights. */
export function layOut(network: usize, inputs: i32, hidden: i32, from: i32): void {
  const bytes = weights + from;
  for (let pair = 0; pair < inputs / 2; pair++) {
    for (let first = 0; first < COUNTS; first++) {
      for (let second = 0; second < COUNTS; second++) {
        const row = pairRow(network, hidden, pair, first, second);
        const left = bytes + (2 * pair * COUNTS + first) * hidden;
        const right = bytes + ((2 * pair + 1) * COUNTS + second) * hidden;
        for (let unit = 0; unit < hidden; unit++)
          store<i16>(row + unit * 2, <i16>load<i8>(left + unit) + load<i8>(right + unit));
      }
    }
  }
  const outputs = bytes + inputs * COUNTS * hidden;
  for (let i = 0; i < LAYERS * hidden; i++)
    store<i16>(outputRow(network, hidden, 0) + i * 2, load<i8>(outputs + i));
  for (let i = 0; i < LAYERS; i++)
    store<i16>(network + i * 2, load<i8>(outputs + LAYERS * hidden + i));
}

/** The eight hidden units `at` these bytes of six rows, added up. */
export function added(a: usize, b: usize, c: usize, d: usize, e: usize, f: usize, at: i32): v128 {
  const near = i16x8.add(i16x8.add(v128.load(a + at), v128.load(b + at)), v128.load(c + at));
  const far = i16x8.add(i16x8.add(v128.load(d + at), v128.load(e + at)), v128.load(f + at));
  return i16x8.add(near, far);
}

/** Cuts eight hidden units off at zero, weighs them, and adds them to `sums`. */
export function weighed(sums: v128, units: v128, outputs: usize): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(i16x8.max_s(units, i16x8.splat(0)), v128.load(outputs)));
}

export function totalOf(sums: v128): i32 {
  const halves = i32x4.add(sums, i32x4.shuffle(sums, sums, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}

/** A network's answer in 32nds. There are 64 × 32 to 1 in the sums, and 8 in the bias. */
export function answerOf(network: usize, layer: i32, sums: v128): i32 {
  return (totalOf(sums) >> 6) + biasOf(network, layer) * 4;
}
