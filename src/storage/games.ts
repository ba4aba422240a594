import { randomId, type Random } from '../game/random';
import { timelineOf, type GameRecord } from '../game/record';
import type { Entry, GameStorage } from './game-storage';
import { LATEST_TIME, parseRecord, parseRecordShape } from './record-schema';
import { sealSummary, summaryOf, unsealSummary, type Summary } from './summary';

export const GAME = 'game:';
const CURRENT = 'current';

/** A record and its key on this device. Two games may share an `id`, but never a key. */
export interface SavedGame {
  readonly key: string;
  readonly record: GameRecord;
}

/** What a key holds. */
export type Slot =
  | { status: 'saved'; record: GameRecord; summary: Summary }
  | { status: 'missing' }
  | { status: 'deleted' }
  | { status: 'unreadable'; reason: string };

export interface Write extends SavedGame {
  /** What the writer last saw under the key. Anything else there refuses the write. */
  readonly base: number | 'deleted' | undefined;
  /** Saves a replay, if the writer has one at hand. */
  readonly summary?: Summary;
}

/** Newer games sort first, so that the library's first page is the one most wanted. */
export const newKey = ({ createdAt }: GameRecord, random: Random): string =>
  `${(LATEST_TIME - createdAt).toString(36).padStart(11, '0')}-${randomId(random)}`;

export function readSlot(value: unknown): Slot {
  if (value === undefined) return { status: 'missing' };
  const stored = Object(value) as Record<string, unknown>;
  if (stored.deleted === true) return { status: 'deleted' };
  const shape = parseRecordShape(stored.record);
  const summary = shape.ok && unsealSummary(shape.value, stored.summary);
  if (summary) return { status: 'saved', record: shape.value, summary };
  const parsed = parseRecord(stored.record);
  return parsed.ok
    ? { status: 'saved', record: parsed.value.record, summary: summaryOf(parsed.value.timeline) }
    : { status: 'unreadable', reason: parsed.message };
}

export const loadGame = async (storage: GameStorage, key: string): Promise<Slot> =>
  readSlot(await storage.get(GAME + key));

/** The key of the game last played on this device. */
export async function loadCurrentKey(storage: GameStorage): Promise<string | null> {
  const key = await storage.get(CURRENT);
  return typeof key === 'string' ? key : null;
}

const isBase = (slot: Slot, base: Write['base']): boolean =>
  slot.status === 'missing' ||
  base === (slot.status === 'saved' ? slot.record.revision : slot.status);

/** Writes games in one go. Gives, for each, null or what stood in its way. */
export async function saveGames(
  storage: GameStorage,
  writes: readonly Write[],
  { makeCurrent = false } = {},
): Promise<(Slot | null)[]> {
  let obstacles: (Slot | null)[] = [];
  await storage.update(
    writes.map(({ key }) => GAME + key),
    (values) => {
      obstacles = values
        .map(readSlot)
        .map((slot, i) => (isBase(slot, writes[i]!.base) ? null : slot));
      return writes.flatMap(({ key, record, summary }, i): Entry[] => {
        if (obstacles[i]) return [];
        const value = {
          record,
          summary: sealSummary(record, summary ?? summaryOf(timelineOf(record))),
        };
        return makeCurrent
          ? [
              [GAME + key, value],
              [CURRENT, key],
            ]
          : [[GAME + key, value]];
      });
    },
  );
  return obstacles;
}

/** Removes a game that nobody has played in. It leaves no marker: another tab may yet play it. */
export const discardGame = (storage: GameStorage, { key, record }: SavedGame): Promise<void> =>
  storage.update([GAME + key], ([value]) =>
    isBase(readSlot(value), record.revision) ? [[GAME + key, undefined]] : [],
  );
