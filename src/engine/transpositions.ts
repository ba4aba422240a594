import { words } from './slots';

/** Three entries of five words fit a 64-byte cache line. */
const BUCKET = 16;
const ENTRY = 5;
const WAYS = 3;

export const MISSING = -1;

/**
 * A transposition table keyed on the pits alone. An entry holds the whole position, not a hash of
 * it, so one position can never be taken for another. The top byte of its data says how much work
 * it stands for; the cheapest entry in a bucket makes way.
 */
export class Transpositions {
  readonly #entries: Int32Array;
  readonly #shift: number;
  #writes = 0;

  constructor(megabytes: number) {
    this.#entries = new Int32Array(megabytes * 2 ** 18);
    this.#shift = 32 - Math.log2(this.#entries.length / BUCKET);
  }

  clear(): void {
    if (this.#writes > 0) this.#entries.fill(0);
    this.#writes = 0;
  }

  /**
   * Once the table has been written over, halves every entry's worth, so that work on bygone
   * positions gives way to new.
   */
  age(): void {
    const entries = this.#entries;
    if (this.#writes < entries.length / ENTRY) return;
    this.#writes = 1;
    for (let bucket = 0; bucket < entries.length; bucket += BUCKET) {
      for (let at = bucket + 4; at < bucket + WAYS * ENTRY; at += ENTRY) {
        entries[at] = ((entries[at]! >>> 25) << 24) | (entries[at]! & 0xffffff);
      }
    }
  }

  /** The 30 bits of data stored for the position in `slot`, or MISSING. */
  get(slot: number): number {
    const entries = this.#entries;
    const a = words[slot * 4]!;
    const b = words[slot * 4 + 1]!;
    const c = words[slot * 4 + 2]!;
    const d = words[slot * 4 + 3]!;
    const bucket = (hash(a, b, c, d) >>> this.#shift) * BUCKET;
    for (let at = bucket; at < bucket + WAYS * ENTRY; at += ENTRY) {
      if (
        entries[at] === a &&
        entries[at + 1] === b &&
        entries[at + 2] === c &&
        entries[at + 3] === d
      ) {
        return entries[at + 4]!;
      }
    }
    return MISSING;
  }

  set(slot: number, data: number): void {
    const entries = this.#entries;
    const a = words[slot * 4]!;
    const b = words[slot * 4 + 1]!;
    const c = words[slot * 4 + 2]!;
    const d = words[slot * 4 + 3]!;
    const bucket = (hash(a, b, c, d) >>> this.#shift) * BUCKET;
    let victim = bucket;
    for (let at = bucket; at < bucket + WAYS * ENTRY; at += ENTRY) {
      if (
        entries[at] === a &&
        entries[at + 1] === b &&
        entries[at + 2] === c &&
        entries[at + 3] === d
      ) {
        victim = at;
        break;
      }
      if (entries[at + 4]! < entries[victim + 4]!) victim = at;
    }
    entries[victim] = a;
    entries[victim + 1] = b;
    entries[victim + 2] = c;
    entries[victim + 3] = d;
    entries[victim + 4] = data;
    this.#writes++;
  }
}

function hash(a: number, b: number, c: number, d: number): number {
  const mixed =
    (Math.imul(a, 0x9e3779b1) +
      Math.imul(b, 0x85ebca77) +
      Math.imul(c, 0xc2b2ae3d) +
      Math.imul(d, 0x27d4eb2f)) |
    0;
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
}
