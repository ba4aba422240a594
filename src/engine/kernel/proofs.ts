import { reserve } from './memory';
import { Node } from './moves';
import { stonesRankedBelow } from './ranks';

/*
 * The solver's table, which holds only proven bounds. A rank is scrambled, one to one, into a bucket's
 * number and a remainder. An entry is that remainder and, below it, its generation, the work that it
 * cost, the pit that gets its lower bound, and its two bounds.
 *
 * Most tests are cheap and soon of no use. They get a small table of their own, which stays in the
 * processor's cache and keeps them from pushing out the costly ones.
 */

const BOUND_BITS = 9;
const BOUND_MASK = (1 << BOUND_BITS) - 1;
const PIT_AT = 2 * BOUND_BITS;
const WORK_AT = PIT_AT + 3;
const GENERATION_AT = WORK_AT + 4;
const DATA_BITS = GENERATION_AT + 2;
const REMAINDER_BITS = 64 - DATA_BITS;
const WAYS = 4;
const BUCKET_BYTES = WAYS * 8;
const BIAS = 256;
const NO_BUCKET: usize = 0;

/** Its bounds are wider than any board's value. */
export const NOTHING_KNOWN: i32 = BOUND_MASK << BOUND_BITS;

/** With the remainder, these bits can name any position of up to 52 stones on eight pits. */
const SMALL_BITS = 14;
const smallTable = reserve(BUCKET_BYTES << SMALL_BITS);
let table: usize = 0;
let bucketBits = 0;
let mostStones = 0;
let generation = 0;
let writes: i64 = 0;

export function reserveProofs(megabytes: i32): void {
  table = reserve((<usize>megabytes) << 20);
  bucketBits = 20 + ctz(megabytes) - <i32>ctz(BUCKET_BYTES);
}

export function clearProofs(): void {
  if (writes > 0 || generation > 0) memory.fill(table, 0, BUCKET_BYTES << bucketBits);
  memory.fill(smallTable, 0, BUCKET_BYTES << SMALL_BITS);
  writes = 0;
  generation = 0;
  mostStones = stonesRankedBelow((<u64>1) << (bucketBits + REMAINDER_BITS));
}

/** Once the table has been written over, work on bygone positions starts to give way to new. */
export function ageProofs(): void {
  if (writes < <i64>(WAYS << bucketBits)) return;
  writes = 0;
  generation++;
}

export function lowerBound(proof: i32): i32 {
  return (proof & BOUND_MASK) - BIAS;
}

export function upperBound(proof: i32): i32 {
  return ((proof >> BOUND_BITS) & BOUND_MASK) - BIAS;
}

export function bestPit(proof: i32): i32 {
  return (proof >> PIT_AT) & 7;
}

/** Multiplying a rank by an odd number loses nothing of the bits that are kept. One too large for them gets no bucket. */
export function locate(node: Node, isCheap: bool): void {
  const bits = select(SMALL_BITS, bucketBits, isCheap);
  const key = (node.rank * 0x9e3779b97f4a7c15) << (DATA_BITS - bits);
  const bucket = select(smallTable, table, isCheap) + <usize>(key >> (64 - bits)) * BUCKET_BYTES;
  node.bucket = select(bucket, NO_BUCKET, node.stones <= mostStones);
  node.mark = (key << bits) >> DATA_BITS;
}

/** WebAssembly has no prefetch, but reads made in a row wait for memory together. */
export function prefetchProof(node: Node): void {
  node.guess = load<i32>(node.bucket);
}

export function findProof(node: Node): i32 {
  const bucket = node.bucket;
  if (bucket == NO_BUCKET) return NOTHING_KNOWN;
  const wanted = i64x2.splat(node.mark);
  const first = v128.load(bucket);
  const second = v128.load(bucket, 16);
  const matches = v128.or(
    v128.and(first, i64x2.eq(i64x2.shr_u(first, DATA_BITS), wanted)),
    v128.and(second, i64x2.eq(i64x2.shr_u(second, DATA_BITS), wanted)),
  );
  const found = i32x4.extract_lane(matches, 0) | i32x4.extract_lane(matches, 2);
  return select(found & ((1 << DATA_BITS) - 1), NOTHING_KNOWN, found != 0);
}

/** The cheapest entry in a bucket makes way. `nodes` is what this one cost. */
export function storeProof(node: Node, lower: i32, upper: i32, pit: i32, nodes: i64): void {
  const bucket = node.bucket;
  if (bucket == NO_BUCKET) return;
  let victim = bucket;
  let least = i32.MAX_VALUE;
  for (let at = bucket; at < bucket + BUCKET_BYTES; at += 8) {
    const entry = load<u64>(at);
    const age = (generation - <i32>(entry >> GENERATION_AT)) & 3;
    const isOwn = entry >> DATA_BITS == node.mark;
    const worth = select(-100, ((<i32>(entry >> WORK_AT)) & 15) - 4 * age, isOwn);
    victim = select(at, victim, worth < least);
    least = min(least, worth);
  }
  const work = min(15, 65 - <i32>clz(nodes));
  const data =
    ((generation & 3) << GENERATION_AT) |
    (work << WORK_AT) |
    (pit << PIT_AT) |
    ((upper + BIAS) << BOUND_BITS) |
    (lower + BIAS);
  store<u64>(victim, (node.mark << DATA_BITS) | data);
  writes += i32(bucket >= table);
}
