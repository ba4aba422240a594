import { legalMoves } from '../game/move';
import { isOver, leadOf, type Position } from '../game/position';
import { seededRandom } from '../game/random';
import type { Rule } from '../game/rules';
import { SWAP } from '../game/timeline';
import type { Limit } from './budget';
import { moveAtLevel, TOP_LEVEL_LIMIT } from './levels';

export interface Situation {
  position: Position;
  rule: Rule;
  level: number;
  seed: number;
  /** Under the pie rule: the mover is making the first turn, or may swap. */
  pie: 'opening' | 'offer' | null;
}

/** An avalanche has thousands of first turns; a sample finds a fair one. */
const MOST_OPENINGS = 48;

/** What the computer does: a pit, or the swap. */
export function decide({ position, rule, level, seed, pie }: Situation): number | typeof SWAP {
  const random = seededRandom(seed);
  const think = (about: Position, limit?: Limit) => moveAtLevel(about, rule, level, random, limit);
  if (pie !== 'opening') {
    const { pit, value } = think(position);
    return pie === 'offer' && value < 0 ? SWAP : pit;
  }

  // The opponent will take the better side, so the best opening is the most even one.
  const openings = firstTurns(position, rule);
  const limit = { ms: TOP_LEVEL_LIMIT.ms! / openings.length };
  const rated = openings.map(({ pit, end }) => ({
    pit,
    worth: isOver(end.cells)
      ? leadOf(end.cells, 0)
      : -Math.abs(think(end, limit).value) + random() / 2,
  }));
  return rated.reduce((a, b) => (b.worth > a.worth ? b : a)).pit;
}

/** The shortest ways to finish the turn, each with its first pit. */
function firstTurns(position: Position, rule: Rule): { pit: number; end: Position }[] {
  const open = legalMoves(position, rule).map(({ pit, after }) => ({ pit, end: after }));
  const finished = [];
  for (const { pit, end } of open) {
    if (end.turn !== position.turn || isOver(end.cells)) finished.push({ pit, end });
    else open.push(...legalMoves(end, rule).map(({ after }) => ({ pit, end: after })));
    if (finished.length === MOST_OPENINGS) break;
  }
  return finished;
}
