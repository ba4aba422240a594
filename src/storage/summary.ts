import * as v from 'valibot';
import type { Cells } from '../game/position';
import { hashText } from '../game/random';
import type { GameRecord } from '../game/record';
import type { Timeline } from '../game/timeline';

/** The last position, kept beside a record so that listing it needs no replay. Disposable. */
export interface Summary {
  readonly cells: Cells;
  readonly swapped: boolean;
}

const schema = v.object({ cells: v.array(v.number()), swapped: v.boolean(), digest: v.number() });

/** Ties a summary to all that a replay would have checked, so that damage to either shows. */
const digestOf = (record: GameRecord, { cells, swapped }: Summary): number => {
  const { rules, start, moves, undone, resigned, near } = record;
  const setup = `${rules.pits}${rules.rule}${rules.pie}${start.cells} ${start.turn}${near}`;
  return hashText(`${setup} ${moves} ${undone} ${resigned} ${cells} ${swapped}`);
};

export const summaryOf = ({ position, swapped }: Timeline): Summary => ({
  cells: position.cells,
  swapped,
});

export const sealSummary = (record: GameRecord, summary: Summary) => ({
  ...summary,
  digest: digestOf(record, summary),
});

export const unsealSummary = (record: GameRecord, sealed: unknown): Summary | null =>
  v.is(schema, sealed) && sealed.digest === digestOf(record, sealed) ? sealed : null;
