import { legalMoves } from './move';
import { mirroredStart, stored, sum, type Position } from './position';
import type { Random } from './random';
import type { Rules } from './rules';

const MAX_DEALS = 1000;

/** A random row for both sides. Most avalanche deals are won at once, so those are dealt again. */
export function dealStart(rules: Rules, random: Random): Position {
  for (let deals = 1; ; deals++) {
    const row = Array<number>(rules.pits).fill(0);
    for (let left = rules.pits * rules.stones; left > 0; left--) {
      row[Math.floor(random() * rules.pits)]!++;
    }
    const start = mirroredStart(row);
    if (rules.rule !== 'avalanche' || deals === MAX_DEALS) return start;
    if (!canStoreOver(start, sum(start.cells) / 3)) return start;
  }
}

function canStoreOver(position: Position, limit: number): boolean {
  return legalMoves(position, 'avalanche').some(
    ({ after }) =>
      stored(after.cells, 0) > limit || (after.turn === 0 && canStoreOver(after, limit)),
  );
}
