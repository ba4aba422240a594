import type { Services } from '../../app/services';
import { withTimeout } from '../../game/clock';
import { actedIn } from '../../game/live-message';
import { friendIn, type GameRecord } from '../../game/record';
import { rematchSeed } from '../../game/rematch';
import { loadRooms, saveRoom, type StoredRoom, type StoredRooms } from '../../storage/rooms';
import { MOVE_PATIENCE_MS } from '../../storage/stored-games';

const UNASKED: StoredRoom = { agreed: false, seated: false, played: [], heard: {}, at: 0 };

/** What this device remembers of each secret. A change holds at once, whether or not it can be stored. */
export class Agreements {
  /** Null until they have been read. */
  rooms = $state.raw<StoredRooms | null>(null);

  readonly #parts: Pick<Services, 'storage' | 'clock'>;
  #changes = 0;

  constructor(parts: Pick<Services, 'storage' | 'clock'>) {
    this.#parts = parts;
  }

  of(secret: string | null | undefined): StoredRoom | undefined {
    return this.rooms?.[secret!];
  }

  async load(): Promise<void> {
    const { storage, clock } = this.#parts;
    const changes = this.#changes;
    const stored = await withTimeout(
      clock,
      MOVE_PATIENCE_MS,
      loadRooms(storage, clock.now()),
    ).catch(() => ({}));
    // What was changed during the reading is the newer.
    this.rooms =
      changes === this.#changes ? { ...this.rooms, ...stored } : { ...stored, ...this.rooms };
  }

  set(secret: string, flags: Partial<Pick<StoredRoom, 'agreed' | 'seated'>>): void {
    this.#change(secret, (room) => ({ ...room, ...flags }));
  }

  /** Whether the relay may be used for a game: one that was agreed to, or its rematch. */
  covers(secret: string | null, id: string): boolean {
    const room = this.of(secret);
    return (
      !!room?.agreed &&
      room.played.some((each) => each === id || rematchSeed({ id: each }).id === id)
    );
  }

  /** Whether the friend plays a game live, as far as is known. One whose last turn came only by link does not. */
  presenceIn(record: GameRecord): 'absent' | 'left' | 'live' {
    const { live, player } = friendIn(record)!;
    const heard = this.of(live)?.heard[record.id];
    if (heard === undefined) return 'absent';
    return heard === null || heard < actedIn(record, player) ? 'left' : 'live';
  }

  notePlayed(secret: string, id: string): void {
    if (!this.of(secret)?.played.includes(id))
      this.#change(secret, (room) => ({ ...room, played: [...room.played, id] }));
  }

  /** `acted` is null for a goodbye. */
  noteHeard(secret: string, id: string, acted: number | null): void {
    const before = this.of(secret)!.heard[id];
    if (acted === null ? before !== null : acted > (before ?? -1))
      this.#change(secret, (room) => ({ ...room, heard: { ...room.heard, [id]: acted } }));
  }

  #change(secret: string, change: (room: StoredRoom) => StoredRoom): void {
    const { storage, clock } = this.#parts;
    const before = this.of(secret) ?? UNASKED;
    const changed = (room = before) => ({ ...change(room), at: clock.now() });
    this.#changes++;
    this.rooms = { ...this.rooms, [secret]: changed() };
    void saveRoom(storage, secret, changed, clock.now());
  }
}
