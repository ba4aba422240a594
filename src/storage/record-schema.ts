import * as v from 'valibot';
import { checkGame, ID_PATTERN, RECORD_FORMAT, type GameRecord } from '../game/record';
import { accept, refuse, type Result } from '../game/result';
import { LEVELS, PITS, RULES, STONES } from '../game/rules';
import { replay, type Timeline } from '../game/timeline';

const LATEST_DATE = 8.64e15;

export const wholeNumber = ({ min, max }: { min: number; max: number }) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
export const time = wholeNumber({ min: 0, max: LATEST_DATE });
export const seat = v.picklist([0, 1]);
export const level = wholeNumber(LEVELS);
export const rules = v.object({
  pits: wholeNumber(PITS),
  stones: wholeNumber(STONES),
  rule: v.picklist(RULES),
  pie: v.boolean(),
});

const player = v.object({
  name: v.pipe(v.string(), v.regex(/\S/)),
  level: v.nullable(level),
  helped: v.boolean(),
});

const record = v.object({
  format: v.literal(RECORD_FORMAT),
  id: v.pipe(v.string(), v.regex(ID_PATTERN)),
  revision: wholeNumber({ min: 1, max: 2 ** 48 }),
  rules,
  start: v.object({ cells: v.array(v.number()), turn: seat }),
  players: v.strictTuple([player, player]),
  near: seat,
  remote: v.boolean(),
  moves: v.string(),
  undone: v.string(),
  resigned: v.nullable(seat),
  createdAt: time,
  updatedAt: time,
});

export interface CheckedRecord {
  record: GameRecord;
  timeline: Timeline;
}

/** Reads a record from storage or a file, and accepts it only if it plays through legally. */
export function parseRecord(value: unknown): Result<CheckedRecord> {
  const { format } = Object(value) as { format?: unknown };
  if (typeof format === 'number' && format > RECORD_FORMAT) {
    return refuse('newer', `It was saved by a newer version of Kalah (format ${format}).`);
  }
  const parsed = v.safeParse(record, value, { abortEarly: true });
  if (!parsed.success) {
    const path = v.getDotPath(parsed.issues[0]);
    return refuse('corrupt', path ? `Its “${path}” is missing or wrong.` : 'It is not a game.');
  }
  const timeline = checkGame(parsed.output);
  if (!timeline.ok) return timeline;
  const redone = replay(timeline.value, parsed.output.undone);
  return redone.ok ? accept({ record: parsed.output, timeline: timeline.value }) : redone;
}
