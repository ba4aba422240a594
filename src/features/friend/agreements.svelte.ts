import type { Services } from '../../app/services';
import { withTimeout } from '../../game/clock';
import { loadRooms, saveRoom, type StoredRoom, type StoredRooms } from '../../storage/rooms';
import { MOVE_PATIENCE_MS } from '../../storage/stored-games';

const UNASKED: StoredRoom = { agreed: false, seated: false, played: [], heard: [], at: 0 };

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
    const stored = await withTimeout(clock, MOVE_PATIENCE_MS, loadRooms(storage)).catch(() => ({}));
    // What was changed during the reading is the newer.
    this.rooms =
      changes === this.#changes ? { ...this.rooms, ...stored } : { ...stored, ...this.rooms };
  }

  set(secret: string, flags: Partial<Pick<StoredRoom, 'agreed' | 'seated'>>): void {
    this.#change(secret, (room) => ({ ...room, ...flags }));
  }

  note(secret: string, list: 'played' | 'heard', id: string): void {
    if (!this.of(secret)?.[list].includes(id))
      this.#change(secret, (room) => ({
        ...room,
        [list]: [...room[list].filter((each) => each !== id), id],
      }));
  }

  #change(secret: string, change: (room: StoredRoom) => StoredRoom): void {
    const { storage, clock } = this.#parts;
    const before = this.of(secret) ?? UNASKED;
    const changed = (room = before) => ({ ...change(room), at: clock.now() });
    this.#changes++;
    this.rooms = { ...this.rooms, [secret]: changed() };
    void saveRoom(storage, secret, changed);
  }
}
