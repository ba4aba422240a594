import { effectOf } from '../../game/effect';
import { legalMoves } from '../../game/move';
import { cellOf, isStore, pitOfCell, seatOfCell } from '../../game/position';
import { playerAt, type Timeline } from '../../game/timeline';
import { describePreview } from '../../words/moves';
import type { Names } from '../../words/names';
import { stones } from '../../words/plural';
import type { Badge, CellView } from './cell-view';

/** Something that a screen pins on one of the mover's pits, with its words for a screen reader. */
interface PitMark {
  badge: Badge;
  spoken: string;
}

export type PitMarks = Readonly<Record<number, PitMark>>;

export interface TableView extends CellView {
  previewSentence?: string;
}

interface Options {
  names: Names;
  waiting: boolean;
  previews: boolean;
  marks: PitMarks;
}

/** Works out from the rules all that the board shows about each cell. */
export function tableViews(timeline: Timeline, options: Options): TableView[] {
  const { cells, turn } = timeline.position;
  const moves = options.waiting ? legalMoves(timeline.position, timeline.rules.rule) : [];
  const last = timeline.steps.findLast((step) => step.move)?.move;

  return cells.map((count, cell) => {
    const seat = seatOfCell(cells, cell);
    const pit = pitOfCell(cells, cell);
    const move = seat === turn ? moves.find((legal) => legal.pit === pit) : undefined;
    const mark = move && options.marks[pit];
    const preview = move && options.previews ? describePreview(move) : undefined;
    const place = isStore(cells, cell) ? 'Kalah' : `pit ${pit + 1}`;
    const name = `${options.names[playerAt(timeline, seat)]}, ${place}, ${stones(count)}.`;
    return {
      label: [name, preview?.sentence, mark?.spoken].filter(Boolean).join(' '),
      playable: move !== undefined,
      lastMove: !!last && cellOf(cells, last.before.turn, last.pit) === cell,
      preview: move && preview && { landing: effectOf(move).landing, badge: preview.badge },
      previewSentence: preview && `Pit ${pit + 1}. ${preview.sentence}`,
      badge: mark?.badge,
    };
  });
}
