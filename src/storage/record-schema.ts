import * as v from 'valibot';
import { checkGame, ID_PATTERN, RECORD_FORMAT, type GameRecord } from '../game/record';
import { accept, refuse, type Result } from '../game/result';
import { LEVELS, PITS, RULES, STONES } from '../game/rules';
import { replay, type Timeline } from '../game/timeline';

/** The last time that a Date can hold. */
export const LATEST_TIME = 8.64e15;

export const wholeNumber = ({ min, max }: { min: number; max: number }) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
export const time = wholeNumber({ min: 0, max: LATEST_TIME });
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

/** Checks every field's type and range, but not that the game can be played. */
export function parseRecordShape(value: unknown): Result<GameRecord> {
  const { format } = Object(value) as { format?: unknown };
  if (typeof format === 'number' && format > RECORD_FORMAT) {
    return refuse('newer', `It was saved by a newer version of Kalah (format ${format}).`);
  }
  const parsed = v.safeParse(record, value, { abortEarly: true });
  if (parsed.success) return accept(parsed.output);
  const path = v.getDotPath(parsed.issues[0]);
  return refuse('corrupt', path ? `Its “${path}” is missing or wrong.` : 'It is not a game.');
}

/** Reads a record from storage or a file, and accepts it only if it plays through legally. */
export function parseRecord(value: unknown): Result<CheckedRecord> {
  const shape = parseRecordShape(value);
  if (!shape.ok) return shape;
  const timeline = checkGame(shape.value);
  if (!timeline.ok) return timeline;
  const redone = replay(timeline.value, shape.value.undone);
  return redone.ok ? accept({ record: shape.value, timeline: timeline.value }) : redone;
}
