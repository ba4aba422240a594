import * as v from 'valibot';
import { count, time } from './schema';
import { LIVE } from './slots';
import type { KeyValueStorage } from './storage';

/* What this device has said to live play, by secret. It is in no backup, so each device is asked for itself. */

/** After this long without a change, the player is asked again. */
const KEPT_MS = 30 * 86_400_000;

const room = v.object({
  /** Whether the relay may be used. If not, the player has chosen links. */
  agreed: v.boolean(),
  /** Whether this device is known to have joined before anybody else took its side. */
  seated: v.boolean(),
  /** The games that were agreed to, deleted ones too. */
  played: v.array(v.string()),
  /** By game: how many moves led up to the friend's last that came live. Null once they have said goodbye. */
  heard: v.record(v.string(), v.nullable(count)),
  at: time,
});

export type StoredRoom = v.InferOutput<typeof room>;
export type StoredRooms = Readonly<Record<string, StoredRoom>>;

const rooms = v.record(v.string(), room);
const roomsIn = (value: unknown, now: number): StoredRooms =>
  Object.fromEntries(
    Object.entries(v.is(rooms, value) ? value : {}).filter(([, { at }]) => at > now - KEPT_MS),
  );

/** Rejects if storage fails. */
export const loadRooms = async (storage: KeyValueStorage, now: number): Promise<StoredRooms> =>
  roomsIn(await storage.get(LIVE), now);

/** Changes one room as it is stored, which another tab may have changed too. If this fails, the player is asked again. */
export const saveRoom = (
  storage: KeyValueStorage,
  secret: string,
  change: (stored?: StoredRoom) => StoredRoom,
  now: number,
): Promise<void> =>
  storage
    .update([LIVE], ([value]) => {
      const stored = roomsIn(value, now);
      return [[LIVE, { ...stored, [secret]: change(stored[secret]) }]];
    })
    .catch(() => {});
