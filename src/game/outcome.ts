import { isOver, other, stored, type Cells, type Seat } from './position';
import { seatOf } from './timeline';

/** How a game stands, by player: results follow the person through a swap. */
export interface Outcome {
  readonly score: readonly [number, number];
  /** Null while the game goes on. */
  readonly winner: Seat | 'draw' | null;
}

type Reached = { position: { cells: Cells }; swapped: boolean };

export function outcomeOf(timeline: Reached, resigned: Seat | null): Outcome {
  const { cells } = timeline.position;
  const score = [stored(cells, seatOf(timeline, 0)), stored(cells, seatOf(timeline, 1))] as const;
  if (resigned !== null) return { score, winner: other(resigned) };
  if (!isOver(cells)) return { score, winner: null };
  if (score[0] === score[1]) return { score, winner: 'draw' };
  return { score, winner: score[0] > score[1] ? 0 : 1 };
}
