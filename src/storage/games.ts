import type { GameRecord } from '../game/record';
import type { Entry, GameStorage } from './game-storage';
import { parseRecord } from './record-schema';

const GAME = 'game:';
const CURRENT = 'current';

/** A record and its key on this device. Two games may share an `id`, but never a key. */
export interface SavedGame {
  readonly key: string;
  readonly record: GameRecord;
}

/** What a key holds. */
export type Slot =
  | { status: 'saved'; record: GameRecord }
  | { status: 'missing' }
  | { status: 'deleted' }
  | { status: 'unreadable'; reason: string };

function readSlot(value: unknown): Slot {
  if (value === undefined) return { status: 'missing' };
  const { record, deleted } = Object(value) as Record<string, unknown>;
  if (deleted === true) return { status: 'deleted' };
  const parsed = parseRecord(record);
  return parsed.ok
    ? { status: 'saved', record: parsed.value.record }
    : { status: 'unreadable', reason: parsed.message };
}

export const loadGame = async (storage: GameStorage, key: string): Promise<Slot> =>
  readSlot(await storage.get(GAME + key));

/** The key of the game last played on this device. */
export async function loadCurrentKey(storage: GameStorage): Promise<string | null> {
  const key = await storage.get(CURRENT);
  return typeof key === 'string' ? key : null;
}

/**
 * Saves a game and makes it the current one, unless its key holds anything but the revision `base`
 * that the writer last saw. Gives null, or what stood in the way.
 */
export async function saveGame(
  storage: GameStorage,
  { key, record }: SavedGame,
  base: number | undefined,
): Promise<Slot | null> {
  let obstacle: Slot | null = null;
  await storage.update([GAME + key], ([value]): Entry[] => {
    const slot = readSlot(value);
    const free =
      slot.status === 'missing' || (slot.status === 'saved' && slot.record.revision === base);
    obstacle = free ? null : slot;
    return free
      ? [
          [GAME + key, { record }],
          [CURRENT, key],
        ]
      : [];
  });
  return obstacle;
}

/** Removes a game that nobody has played in. It leaves no marker: another tab may yet play it. */
export function discardGame(storage: GameStorage, { key, record }: SavedGame): Promise<void> {
  return storage.update([GAME + key], ([value]) => {
    const slot = readSlot(value);
    const unchanged = slot.status === 'saved' && slot.record.revision === record.revision;
    return unchanged ? [[GAME + key, undefined]] : [];
  });
}
