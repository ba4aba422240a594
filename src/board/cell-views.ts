import { t } from 'words:core';
import { cellOf, isStore, pitOfCell, seatOfCell } from '../game/position';
import { playerAt, type Timeline } from '../game/timeline';
import { sentences } from '../words/catalogue';
import { describePreview, type Names } from '../words/game';

/** A word or two pinned on a cell. */
export interface Badge {
  text: string;
  /** Whether it asks for this pit to be played. */
  points?: boolean;
  /** A coach's word on the pit: a fault, a good move, or the one to play now. */
  mark?: 'wrong' | 'right' | 'best';
  /** Set when the text is an engine's value for the pit. */
  value?: { stones: number; kind: string; best: boolean };
}

/** What a screen pins on the mover's pits, with its words for a screen reader. */
export type PitMarks = Readonly<Record<number, { badge: Badge; spoken: string }>>;

/** All that the board knows about a cell besides its stones. It knows no rules. */
export interface CellView {
  /** The accessible name. */
  label: string;
  playable: boolean;
  /** Whether it was played in the last turn, which may have had several moves. */
  lastMove: boolean;
  /** If this pit were played: where the last stone would land, and what to say there. */
  preview?: { landing: number; badge: string };
  badge?: Badge;
}

interface Options {
  names: Names;
  playable: boolean;
  previews: boolean;
  marks: PitMarks;
}

/** The cells played in the last turn, or so far in a turn that goes on. */
function lastPlayed({ steps }: Timeline): number[] {
  const moves = steps.slice(0, steps.findLastIndex(({ move }) => move) + 1).map(({ move }) => move);
  const start = moves.slice(0, -1).findLastIndex((move) => !move?.again) + 1;
  return moves.slice(start).map((move) => cellOf(move!.before.cells, move!.before.turn, move!.pit));
}

export function cellViews(timeline: Timeline, options: Options): CellView[] {
  const { cells, turn } = timeline.position;
  const moves = options.playable ? timeline.variant.legalMoves(timeline.position) : [];
  const last = lastPlayed(timeline);

  return cells.map((count, cell) => {
    const seat = seatOfCell(cells, cell);
    const pit = pitOfCell(cells, cell);
    const move = seat === turn ? moves.find((legal) => legal.pit === pit) : undefined;
    const mark = move && options.marks[pit];
    const told = move && options.previews ? describePreview(move) : undefined;
    const values = { name: options.names[playerAt(timeline, seat)], pit: pit + 1, count };
    const name = t(isStore(cells, cell) ? 'board.store' : 'board.pit', values);
    return {
      label: sentences(name, told?.sentence, mark?.spoken),
      playable: move !== undefined,
      lastMove: last.includes(cell),
      preview: told && { landing: move!.landing, badge: told.badge },
      badge: mark?.badge,
    };
  });
}
