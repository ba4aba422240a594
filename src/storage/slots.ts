import * as v from 'valibot';
import { hashText, randomId, type Random } from '../game/random';
import { awaitsOf, friendIn, timelineOf, type Awaits, type GameRecord } from '../game/record';
import type { Message } from '../game/result';
import { outcomeOf, type Outcome, type Reached } from '../game/timeline';
import {
  count,
  LATEST_TIME,
  parseRecord,
  parseRecordShape,
  zeroOrOne,
  type RecordFault,
} from './schema';
import type { Entry } from './storage';

/* How games lie in storage. Each has a slot under a key of its own, and a line in an index by id. */

export const GAME = 'game:';
export const CURRENT = 'current';
export const LEDGER = 'ledger';
/** Only a device that has been asked to play live has this. */
export const LIVE = 'live';
/** A second index, of the games by link that wait for this device. */
export const WAITING = 'waiting:';
/** A game's review, and its summary. Both can be made again, so they go with the game. */
export const REVIEW = 'review:';
export const INSIGHT = 'insight:';
/** A comment that is being typed in it. */
export const TYPING = 'typing:';
export const indexPrefix = (id: string): string => `id:${id}:`;

/** A record and its key on this device. Two games may share an `id`, but never a key. */
export interface SavedGame {
  readonly key: string;
  readonly record: GameRecord;
}

export interface GameSlot extends SavedGame {
  readonly status: 'saved';
  /** Kept beside the record, so that listing it needs no replay. */
  readonly summary: Reached;
  /** Whether it had to be replayed. Such a game may be missing from the index too. */
  readonly stale?: boolean;
}

/** A value that is corrupt or from a newer version. It is never changed or removed. */
export interface UnreadableSlot {
  readonly status: 'unreadable';
  readonly key: string;
  readonly reason: Message<RecordFault>;
  readonly value: unknown;
}

export type Slot = GameSlot | UnreadableSlot | { status: 'missing' | 'deleted'; key: string };

/** Newer games sort first, so that the library's first page is the one most wanted. */
export function newKey({ order }: GameRecord, random: Random): string {
  const age = Math.max(0, LATEST_TIME - order);
  return `${age.toString(36).padStart(11, '0')}-${randomId(random)}`;
}

export const slotOf = (
  { key, record }: SavedGame,
  { position, swapped, over }: Reached = timelineOf(record),
): GameSlot => ({ status: 'saved', key, record, summary: { position, swapped, over } });

const sealedSummary = v.object({
  position: v.object({ cells: v.array(v.number()), turn: zeroOrOne }),
  swapped: v.boolean(),
  over: v.boolean(),
  digest: count,
});

/** Ties a summary to all that a replay would have checked, so that damage to either shows. */
function digestOf(record: GameRecord, { position, swapped, over }: Reached): number {
  const { rules, start, moves, undone, forfeit, near } = record;
  const setup = [rules.pits, rules.rule, rules.pie, start.cells, start.turn, near];
  const play = [moves, undone, forfeit?.loser, position.cells, position.turn, swapped, over];
  return hashText(`${setup} ${play}`);
}

export function readSlot(key: string, value: unknown): Slot {
  if (value === undefined) return { status: 'missing', key };
  const { deleted, record, summary } = Object(value);
  if (deleted === true) return { status: 'deleted', key };
  const shape = parseRecordShape(record);
  if (shape.ok && v.is(sealedSummary, summary)) {
    const sealed = summary.digest === digestOf(shape.value, summary);
    if (sealed) return slotOf({ key, record: shape.value }, summary);
  }
  const parsed = parseRecord(record);
  return parsed.ok
    ? { ...slotOf({ key, record: parsed.value.record }, parsed.value.timeline), stale: true }
    : { status: 'unreadable', key, reason: parsed, value };
}

export const isWaitingHere = (slot: Slot): boolean =>
  slot.status === 'saved' && (awaitsOf(slot.record, slot.summary) ?? 'friend') !== 'friend';

/** The entries that put `slot` in the place of `found`. `asStored` keeps a record's old format. */
export function entriesFor(slot: Slot, found?: Slot, asStored?: unknown): Entry[] {
  const { key } = slot;
  const before = found?.status === 'saved' ? found : undefined;
  const waits = isWaitingHere(slot) || undefined;
  const waiting: Entry[] =
    waits || (before && friendIn(before.record)) ? [[WAITING + key, waits]] : [];
  if (slot.status !== 'saved') {
    // A marker, so that a stale tab cannot bring a deleted game back.
    const marker: Entry = [GAME + key, slot.status === 'deleted' ? { deleted: true } : undefined];
    const others = before ? [indexPrefix(before.record.id), REVIEW, INSIGHT, TYPING] : [];
    return [marker, ...others.map((prefix): Entry => [prefix + key, undefined]), ...waiting];
  }
  const record = asStored ?? slot.record;
  const summary = { ...slot.summary, digest: digestOf(slot.record, slot.summary) };
  const game: Entry = [GAME + key, { record, summary }];
  const line: Entry[] = before && !before.stale ? [] : [[indexPrefix(slot.record.id) + key, true]];
  return [game, ...line, ...waiting];
}

const countIn = (value: unknown) => (v.is(count, value) ? value : 0);

export function readLedger(value: unknown) {
  const { writes, latest, indexed } = Object(value);
  return {
    /** Counts the writes of every tab, so that each can tell when it has missed one. */
    writes: countIn(writes),
    /** The highest `order` of any game. */
    latest: countIn(latest),
    /** Whether the games that earlier releases stored have been added to the index. */
    indexed: indexed === true,
  };
}

export interface ListedGame extends GameSlot {
  readonly outcome: Outcome;
  readonly awaits: Awaits | null;
}

export const withOutcome = (slot: GameSlot): ListedGame => ({
  ...slot,
  outcome: outcomeOf(slot.summary, slot.record.forfeit),
  awaits: awaitsOf(slot.record, slot.summary),
});
