import { MAX_MOVES } from '../timeline';

/** A variation that parts in the middle of a turn repeats moves, so there are more tokens than moves. */
const TEXT_LIMITS = { bytes: 1_000_000, depth: 50, tokens: 20 * MAX_MOVES };
export type Limits = typeof TEXT_LIMITS;

const NO_LIMITS: Limits = { bytes: Infinity, depth: Infinity, tokens: Infinity };

/** The first line of an export that is past a limit, by which the reader lets it in. */
export const OVERSIZE_TAG = '[Oversize "1"]';

/** The start of a text is enough to tell. */
export const limitsOf = (text: string): Limits =>
  text.slice(0, 100).trimStart().startsWith(OVERSIZE_TAG) ? NO_LIMITS : TEXT_LIMITS;

export const isLongerThan = (text: string, bytes: number): boolean =>
  text.length > bytes || (3 * text.length > bytes && new Blob([text]).size > bytes);

/** Whether the reader would refuse these tags and moves for their size. */
export function isOversize(tags: string, moves: string): boolean {
  const bare = moves.replace(/\\[^]/g, '').replace(/\{[^}]*/g, '');
  let depth = 0;
  return (
    isLongerThan(tags + moves, TEXT_LIMITS.bytes) ||
    tags.length + bare.length > TEXT_LIMITS.tokens ||
    [...bare].some(
      (sign) => (depth += Number(sign === '(') - Number(sign === ')')) > TEXT_LIMITS.depth,
    )
  );
}
