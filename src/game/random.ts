/** Gives numbers in [0, 1). Passed in wherever chance is needed, so that tests can fix it. */
export type Random = () => number;

/** A counter passed through an integer mixer: the same seed gives the same numbers everywhere. */
export function seededRandom(seed: number): Random {
  let counter = Math.imul(seed, 0x2c1b3c6d);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

export const pick = <T>(items: readonly T[], random: Random): T =>
  items[Math.floor(random() * items.length)]!;

export const randomId = (random: Random): string =>
  Array.from({ length: 12 }, () => Math.floor(random() * 36).toString(36)).join('');

/** A 32-bit FNV-1a digest. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}
