import { reserve } from './memory';
import { Node } from './moves';
import { stonesRankedBelow } from './ranks';

/*
 * The solver's table, which holds only proven bounds. A rank is scrambled, one to one, into a bucket's
 * number and a remainder. An entry is that remainder and, below it, its generation, the work that it
 * cost, the pit that gets its lower bound, and its two bounds.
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

/** Its bounds are wider than any board's value. */
export const NOTHING_KNOWN: i32 = BOUND_MASK << BOUND_BITS;

let table: usize = 0;
let bucketBits = 0;
let mostStones = 0;
let generation = 0;
let writes = 0;

export function reserveProofs(megabytes: i32): void {
  table = reserve((<usize>megabytes) << 20);
  bucketBits = 20 + ctz(megabytes) - <i32>ctz(BUCKET_BYTES);
}

export function clearProofs(): void {
  if (writes > 0 || generation > 0) memory.fill(table, 0, BUCKET_BYTES << bucketBits);
  writes = generation = 0;
  mostStones = stonesRankedBelow((<u64>1) << (bucketBits + REMAINDER_BITS));
}

/** Once the table has been written over, work on bygone positions starts to give way to new. */
export function ageProofs(): void {
  if (writes < WAYS << bucketBits) return;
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

/** Multiplying by an odd number loses nothing of the bits that are kept. */
function scrambled(node: Node): u64 {
  return (node.rank * 0x9e3779b97f4a7c15) << (DATA_BITS - bucketBits);
}

function bucketOf(key: u64): usize {
  return table + <usize>(key >> (64 - bucketBits)) * BUCKET_BYTES;
}

function holds(entry: u64, key: u64): bool {
  return (entry ^ (key << bucketBits)) >> DATA_BITS == 0;
}

/** WebAssembly has no prefetch, but reads made in a row wait for memory together. */
export function prefetchProof(node: Node): void {
  node.guess = load<i32>(bucketOf(scrambled(node)));
}

export function findProof(node: Node): i32 {
  if (node.stones > mostStones) return NOTHING_KNOWN;
  const key = scrambled(node);
  const bucket = bucketOf(key);
  const wanted = i64x2.splat((key << bucketBits) >> DATA_BITS);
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
  if (node.stones > mostStones) return;
  const key = scrambled(node);
  const bucket = bucketOf(key);
  let victim = bucket;
  let least = i32.MAX_VALUE;
  for (let at = bucket; at < bucket + BUCKET_BYTES; at += 8) {
    const entry = load<u64>(at);
    const age = (generation - <i32>(entry >> GENERATION_AT)) & 3;
    const worth = select(-100, ((<i32>(entry >> WORK_AT)) & 15) - 4 * age, holds(entry, key));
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
  store<u64>(victim, (key << bucketBits) | data);
  writes++;
}
