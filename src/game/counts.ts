import { plainDigits } from './digits';
import { checkCells, PITS, type BoardFault, type Cells } from './position';
import { accept, refuse, type Result } from './result';

/** Anything that people put between counts, or round them. */
const SEPARATORS = /[\s,;|/()[\]{}"'،؛，、\u200b-\u200f\u2066-\u2069]+/u;
const LONGEST = 400;

export interface Counts {
  readonly cells: Cells;
  readonly hasStores: boolean;
}

/** Reads a row of counts in sowing order. Exactly two rows of `pits` are a board without its stores. */
export function readCounts(text: string, pits: number): Result<Counts, BoardFault> {
  if (text.length > LONGEST) return refuse('board-size', PITS);
  const words = plainDigits(text).trim().replace(/\.$/, '').split(SEPARATORS).filter(Boolean);
  // Two commas in a row may stand for an empty pit, or for nothing.
  if (/[,;]\s*[,;]/.test(text) || words.some((word) => !/^\d+$/.test(word)))
    return refuse('board-count');
  const counts = words.map(Number);
  const hasStores = counts.length !== 2 * pits;
  const cells = checkCells(hasStores ? counts : [...counts.toSpliced(pits, 0, 0), 0]);
  return cells.ok ? accept({ cells: cells.value, hasStores }) : cells;
}
