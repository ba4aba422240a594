import * as v from 'valibot';
import { MATCH_LENGTHS } from '../game/match';
import { OPPONENTS } from '../game/opponents';
import { SECRET_PATTERN } from '../game/player';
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
import { replay, type Timeline } from '../game/timeline';
import { findVariant, type Rule } from '../game/variant';
import { upgradeRecord, withLinkHistory } from './old-records';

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
export const opponent = v.picklist(OPPONENTS);
export const name = v.nullable(matching(/\S/));
export const id = matching(ID_PATTERN);
export const rules = v.object({
  pits: wholeNumber(PITS),
  stones: wholeNumber(STONES),
  rule: v.custom<Rule>((name) => typeof name === 'string' && findVariant(name)?.name === name),
  pie: v.boolean(),
});

const counts = v.strictTuple([count, count]);
const flag = v.optional(v.boolean(), false);
const seated = { name, helped: v.boolean() };
const tag = v.nullable(matching(/^\w{1,16}$/));

const participant = v.variant('kind', [
  v.object({ kind: v.literal('person'), ...seated, person: id }),
  v.object({ kind: v.literal('guest'), ...seated }),
  v.object({ kind: v.literal('computer'), ...seated, opponent }),
  v.object({
    kind: v.literal('friend'),
    ...seated,
    person: v.nullable(id),
    knows: count,
    tag,
    myTag: tag,
    mySeat: v.picklist(['host', 'assumed', 'taken']),
    visiting: v.boolean(),
    live: v.optional(v.nullable(matching(SECRET_PATTERN)), null),
    number: v.optional(count, 1),
  }),
]);

const record = v.object({
  format: v.picklist([RECORD_FORMAT]),
  id,
  revision: count,
  kind: v.picklist(['played', 'watched', 'study']),
  rules,
  start: v.object({ cells: v.array(v.number()), turn: zeroOrOne }),
  players: v.strictTuple([participant, participant]),
  near: zeroOrOne,
  moves: v.string(),
  undone: v.string(),
  forfeit: v.nullable(v.object({ cause: v.picklist(['resigned', 'time']), loser: zeroOrOne })),
  match: v.nullable(
    v.object({
      id,
      bestOf: v.nullable(v.picklist(MATCH_LENGTHS)),
      wins: counts,
      draws: count,
      points: flag,
    }),
  ),
  clock: v.optional(v.nullable(v.object({ initial: count, increment: count, used: counts })), null),
  unaided: flag,
  copyOf: v.nullable(id),
  notes: v.string(),
  createdAt: time,
  updatedAt: time,
  order: count,
});

export type RecordFault = GameFault | 'newer-record' | 'bad-field' | 'not-a-game';

/** Checks every field's type and range, but not that the game can be played. */
export function parseRecordShape(value: unknown): Result<GameRecord, RecordFault> {
  const { format } = Object(value);
  if (typeof format === 'number' && format > RECORD_FORMAT) {
    return refuse('newer-record', { format });
  }
  const parsed = v.safeParse(record, upgradeRecord(value), { abortEarly: true });
  if (parsed.success)
    return accept(format === RECORD_FORMAT ? parsed.output : withLinkHistory(parsed.output));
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
