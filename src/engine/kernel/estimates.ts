import { reserve } from './memory';
import { Node } from './moves';

/** What a search found out about a position. A rare mix-up of two positions only misleads a guess. */
@unmanaged
export class Estimate {
  check: u32;
  value: i16;
  depth: u8;
  /** The best pit, the two flags, and above them the generation. */
  notes: u8;
}

/** The true value is at least an entry's value, at most that, or both. */
export const AT_LEAST = 8;
export const AT_MOST = 16;

const INDEX_BITS = 18;
const BUCKET_BYTES = 2 * offsetof<Estimate>();
const BYTES = BUCKET_BYTES << INDEX_BITS;
const GENERATION = 32;
const table = reserve(BYTES);

/** Tells the entries of this search from older ones. */
export let generation: u8 = 0;

export function ageEstimates(): void {
  generation += <u8>GENERATION;
}

export function clearEstimates(): void {
  memory.fill(table, 0, BYTES);
  generation = 0;
}

export function hashOf(node: Node): u64 {
  const mixed = node.mine * 0x9e3779b97f4a7c15 + rotl(node.theirs * 0xc2b2ae3d27d4eb4f, 29);
  return (mixed ^ (mixed >> 32)) * 0xd6e8feb86659fd93;
}

export function checkOf(hash: u64): u32 {
  return <u32>(hash >> (32 - INDEX_BITS));
}

function worthOf(entry: Estimate, check: u32): i32 {
  const isCurrent = (entry.notes & -GENERATION) == generation;
  return select(-1, select(<i32>entry.depth, entry.depth >> 2, isCurrent), entry.check == check);
}

/** The position's own entry if it has one, or else the shallower of the two that it may replace. */
export function estimateFor(hash: u64): Estimate {
  const bucket = table + <usize>(hash >> (64 - INDEX_BITS)) * BUCKET_BYTES;
  const first = changetype<Estimate>(bucket);
  const second = changetype<Estimate>(bucket + offsetof<Estimate>());
  const check = checkOf(hash);
  return select(first, second, inline.always(worthOf(first, check) <= worthOf(second, check)));
}
