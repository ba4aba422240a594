import { reserve } from './memory';
import { countAt, leftovers, Node, stonesIn } from './moves';
import {
  BIASES_AT,
  COUNTS,
  HIDDEN,
  INPUTS,
  OUTPUTS_AT,
  PHASES,
  UNIT,
  WEIGHT_COUNT,
} from './network';

const weights = reserve(WEIGHT_COUNT);
export let learned = false;

/** One 16-bit value for each hidden unit. */
const ROW_BYTES = HIDDEN * 2;
/** Not a power of two, so that the rows for small counts spread over the whole cache. */
const STRIDE = COUNTS + 11;
/** The rows of neighbouring pits are added ahead of time, which halves the work. */
const pairs = reserve((INPUTS / 2) * COUNTS * STRIDE * ROW_BYTES);
const outputs = reserve(PHASES * ROW_BYTES);

/** Where the host writes a weights file. */
export function weightsAddress(): usize {
  return weights;
}

function weight(index: i32): i16 {
  return load<i8>(weights + index);
}

function pairRow(pair: i32, first: i32, second: i32): usize {
  return pairs + ((pair * COUNTS + first) * STRIDE + second) * ROW_BYTES;
}

/** Takes up the weights file, or else the general evaluation, which suits any board and rule. */
export function useWeights(given: bool): void {
  learned = given;
  if (!given) return;
  for (let pair = 0; pair < INPUTS / 2; pair++) {
    for (let first = 0; first < COUNTS; first++) {
      for (let second = 0; second < COUNTS; second++) {
        for (let unit = 0; unit < HIDDEN; unit++) {
          const sum =
            weight((2 * pair * COUNTS + first) * HIDDEN + unit) +
            weight(((2 * pair + 1) * COUNTS + second) * HIDDEN + unit);
          store<i16>(pairRow(pair, first, second) + unit * 2, sum);
        }
      }
    }
  }
  for (let i = 0; i < PHASES * HIDDEN; i++) store<i16>(outputs + i * 2, weight(OUTPUTS_AT + i));
}

function rowFor(pair: i32, row: u64, pit: i32): usize {
  return pairRow(pair, countAt(row, pit), countAt(row, pit + 1));
}

/** The eight hidden units `at` these bytes of their rows: added up, cut off at zero and weighed. */
function weighed(
  a: usize,
  b: usize,
  c: usize,
  d: usize,
  e: usize,
  f: usize,
  out: usize,
  at: i32,
): v128 {
  const near = i16x8.add(i16x8.add(v128.load(a + at), v128.load(b + at)), v128.load(c + at));
  const far = i16x8.add(i16x8.add(v128.load(d + at), v128.load(e + at)), v128.load(f + at));
  const active = i16x8.max_s(i16x8.add(near, far), i16x8.splat(0));
  return i32x4.dot_i16x8_s(active, v128.load(out + at));
}

function networkValue(node: Node): i32 {
  const counts = i8x16.min_u(v128.load(changetype<usize>(node)), i8x16.splat(<i8>COUNTS - 1));
  const mine = i64x2.extract_lane(counts, 0);
  const theirs = i64x2.extract_lane(counts, 1);
  const a = inline.always(rowFor(0, mine, 0));
  const b = inline.always(rowFor(1, mine, 2));
  const c = inline.always(rowFor(2, mine, 4));
  const d = inline.always(rowFor(3, theirs, 0));
  const e = inline.always(rowFor(4, theirs, 2));
  const f = inline.always(rowFor(5, theirs, 4));
  const phase = min(PHASES - 1, node.stones >> 3);
  const out = outputs + phase * ROW_BYTES;
  // Written out, because a loop here costs a third of the search's speed.
  let sums = inline.always(weighed(a, b, c, d, e, f, out, 0));
  sums = i32x4.add(sums, inline.always(weighed(a, b, c, d, e, f, out, 16)));
  sums = i32x4.add(sums, inline.always(weighed(a, b, c, d, e, f, out, 32)));
  sums = i32x4.add(sums, inline.always(weighed(a, b, c, d, e, f, out, 48)));
  sums = i32x4.add(sums, inline.always(weighed(a, b, c, d, e, f, out, 64)));
  sums = i32x4.add(sums, inline.always(weighed(a, b, c, d, e, f, out, 80)));
  sums = i32x4.add(sums, inline.always(weighed(a, b, c, d, e, f, out, 96)));
  sums = i32x4.add(sums, inline.always(weighed(a, b, c, d, e, f, out, 112)));
  sums = i32x4.add(sums, i32x4.shuffle(sums, sums, 2, 3, 0, 1));
  const total = i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1);
  // 64 × 32 to a stone in the sum and 8 in the bias, against 32 in the result.
  return (total >> 6) + weight(BIASES_AT + phase) * 4;
}

/** Having the move is worth something, and stones tend to end up with the side that holds them. */
function generalValue(node: Node): i32 {
  const surplus = stonesIn(node.mine) - stonesIn(node.theirs);
  return UNIT / 2 + (leftovers < 0 ? 0 : surplus * (UNIT / 16));
}

/** What a move is worth at a glance to the player who makes it, in units. */
export function guessOf(child: Node): i32 {
  const most = child.stones * UNIT;
  const rest = max(-most, min(most, learned ? networkValue(child) : generalValue(child)));
  return child.gain * UNIT + select(rest, -rest, child.again);
}
