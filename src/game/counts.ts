import { plainDigits } from './digits';
import { checkCells, PITS, type BoardFault, type Cells } from './position';
import { accept, refuse, type Result } from './result';

/** Anything that people put between counts, or round them. */
const SEPARATORS = /[\s,;|/()[\]{}"'،؛，、\u200b-\u200f\u2066-\u2069]+/u;
const LONGEST = 400;
const USUAL_PITS = 6;

export interface Counts {
  readonly cells: Cells;
  readonly hasStores: boolean;
}

/** Reads a row of counts in sowing order. Two rows of six, or of the `pits` on screen, are a board without its stores. */
export function readCounts(text: string, pits: number): Result<Counts, BoardFault> {
  if (text.length > LONGEST) return refuse('board-size', PITS);
  const words = plainDigits(text).trim().replace(/\.$/, '').split(SEPARATORS).filter(Boolean);
  // Two commas in a row may stand for an empty pit, or for nothing.
  if (/[,;]\s*[,;]/.test(text) || words.some((word) => !/^\d+$/.test(word)))
    return refuse('board-count');
  const counts = words.map(Number);
  const half = counts.length / 2;
  const sizes = half === USUAL_PITS + 1 ? [USUAL_PITS] : [pits, USUAL_PITS];
  const hasStores = half !== sizes.find((size) => half === size || half === size + 1);
  const cells = checkCells(hasStores ? counts : [...counts.toSpliced(half, 0, 0), 0]);
  return cells.ok ? accept({ cells: cells.value, hasStores }) : cells;
}
