import * as v from 'valibot';
import { LEVELS, profile } from '../game/player';
import { PITS } from '../game/position';
import {
  checkGame,
  ID_PATTERN,
  RECORD_FORMAT,
  type GameFault,
  type GameRecord,
} from '../game/record';
import { accept, refuse, type Result } from '../game/result';
import { STONES } from '../game/rules';
import { MATCH_LENGTHS } from '../game/setup';
import { replay, type Timeline } from '../game/timeline';
import { findVariant, type Rule } from '../game/variant';

/** The furthest from 1970 that a Date can be. */
export const LATEST_TIME = 8.64e15;

export const wholeNumber = ({ min, max }: { min: number; max: number }) =>
  v.custom<number>(
    (value) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max,
  );
const matching = (pattern: RegExp) =>
  v.custom<string>((value) => typeof value === 'string' && pattern.test(value));
export const count = wholeNumber({ min: 0, max: Infinity });
export const time = wholeNumber({ min: -LATEST_TIME, max: LATEST_TIME });
export const zeroOrOne = v.picklist([0, 1]);
export const level = wholeNumber(LEVELS);
export const rules = v.object({
  pits: wholeNumber(PITS),
  stones: wholeNumber(STONES),
  rule: v.custom<Rule>((name) => typeof name === 'string' && findVariant(name)?.name === name),
  pie: v.boolean(),
});

const player = v.object({
  name: v.nullable(matching(/\S/)),
  renamed: count,
  level: v.nullable(level),
  helped: v.boolean(),
});

const record = v.object({
  format: v.picklist([RECORD_FORMAT]),
  id: matching(ID_PATTERN),
  revision: count,
  kind: v.picklist(['played', 'watched', 'study']),
  rules,
  start: v.object({ cells: v.array(v.number()), turn: zeroOrOne }),
  players: v.strictTuple([player, player]),
  near: zeroOrOne,
  remote: v.boolean(),
  moves: v.string(),
  undone: v.string(),
  resigned: v.nullable(zeroOrOne),
  sent: count,
  invited: v.optional(v.boolean()),
  copyOf: v.optional(matching(ID_PATTERN)),
  series: v.nullable(
    v.object({
      bestOf: v.nullable(v.picklist(MATCH_LENGTHS)),
      wins: v.strictTuple([count, count]),
      draws: count,
    }),
  ),
  notes: v.string(),
  createdAt: time,
  updatedAt: time,
  order: count,
});

/** Adds what format 2 has and format 1 lacked. Whatever was wrong stays wrong, to be refused. */
function fromFormat1(old: Record<string, unknown>): unknown {
  const migrate = (value: unknown) => {
    const { name, level, helped } = Object(value);
    return typeof name === 'string' ? { ...profile(name, level), level, helped } : value;
  };
  return {
    ...old,
    format: 2,
    kind: 'played',
    players: Array.isArray(old.players) && old.players.map(migrate),
    sent: 0,
    series: null,
    notes: '',
    order: Math.max(0, Number(old.updatedAt)),
  };
}

export type RecordFault = GameFault | 'newer-record' | 'bad-field' | 'not-a-game';

/** Checks every field's type and range, but not that the game can be played. */
export function parseRecordShape(value: unknown): Result<GameRecord, RecordFault> {
  const { format } = Object(value);
  if (typeof format === 'number' && format > RECORD_FORMAT) {
    return refuse('newer-record', { format });
  }
  const current = format === 1 ? fromFormat1(Object(value)) : value;
  const parsed = v.safeParse(record, current, { abortEarly: true });
  if (parsed.success) return accept(parsed.output);
  const field = v.getDotPath(parsed.issues[0]);
  return field ? refuse('bad-field', { field }) : refuse('not-a-game');
}

/** Reads a record from storage or a file, and accepts it only if it plays through legally. */
export function parseRecord(
  value: unknown,
): Result<{ record: GameRecord; timeline: Timeline }, RecordFault> {
  const shape = parseRecordShape(value);
  if (!shape.ok) return shape;
  const timeline = checkGame(shape.value);
  if (!timeline.ok) return timeline;
  const redone = replay(timeline.value, shape.value.undone);
  return redone.ok ? accept({ record: shape.value, timeline: timeline.value }) : redone;
}
