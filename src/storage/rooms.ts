import * as v from 'valibot';
import { time } from './schema';
import { LIVE } from './slots';
import type { KeyValueStorage } from './storage';

/* What this device has said to live play, by secret. It is in no backup, so each device is asked for itself. */

/** After this long without a new game, the player is asked again. */
const KEPT_MS = 30 * 86_400_000;

const ids = v.pipe(v.array(v.string()), v.readonly());

const room = v.object({
  /** Whether the relay may be used. If not, the player has chosen links. */
  agreed: v.boolean(),
  /** Whether this device is known to have joined before anybody else took its side. */
  seated: v.boolean(),
  /** The games that have been played here, deleted ones too, and those in which the friend was heard. */
  played: ids,
  heard: ids,
  at: time,
});

export type StoredRoom = v.InferOutput<typeof room>;
export type StoredRooms = Readonly<Record<string, StoredRoom>>;

const rooms = v.record(v.string(), room);
const roomsIn = (value: unknown): StoredRooms => (v.is(rooms, value) ? value : {});

/** Rejects if storage fails. */
export const loadRooms = async (storage: KeyValueStorage): Promise<StoredRooms> =>
  roomsIn(await storage.get(LIVE));

/** Changes one room as it is stored, which another tab may have changed too. If this fails, the player is asked again. */
export const saveRoom = (
  storage: KeyValueStorage,
  secret: string,
  change: (stored?: StoredRoom) => StoredRoom,
): Promise<void> =>
  storage
    .update([LIVE], ([value]) => {
      const stored = roomsIn(value);
      const changed = change(stored[secret]);
      const kept = Object.entries(stored).filter(([, { at }]) => at > changed.at - KEPT_MS);
      return [[LIVE, { ...Object.fromEntries(kept), [secret]: changed }]];
    })
    .catch(() => {});
