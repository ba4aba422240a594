import { withTimeout, type Clock } from '../game/clock';
import { merge } from '../game/merge';
import type { Random } from '../game/random';
import type { GameRecord } from '../game/record';
import { applyEdit, type Change, type Edit } from './edits';
import type { SavedGame, Slot } from './slots';
import { troubleOf, type Trouble } from './storage';
import { MOVE_PATIENCE_MS, PATIENCE_MS, type StoredGames } from './stored-games';

interface Unsaved extends Edit {
  /** Whether play has gone on without this being written, so that its moves must not give way. */
  overdue: boolean;
  current: boolean;
}

interface Parts {
  stored: StoredGames;
  clock: Clock;
  random: Random;
  onwritten(change: Change): void;
  ontrouble(trouble: Trouble): void;
}

/** Makes one write at a time, and holds each saved game until storage has taken it. */
export class WriteQueue {
  readonly unsaved = new Map<string, Unsaved>();

  readonly #parts: Parts;
  #last: Promise<unknown> = Promise.resolve();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  hold({ key, record }: SavedGame, base: GameRecord | null, current: boolean): void {
    const waiting = this.unsaved.get(key);
    // The board and the study may both have changed a game that storage has not taken yet.
    if (waiting && base && base !== waiting.record)
      ({ record } = merge(base, record, waiting.record));
    // The last game written becomes the current one, so the newest goes to the back.
    if (current) this.unsaved.delete(key);
    current ||= waiting?.current ?? false;
    this.unsaved.set(key, { base, overdue: false, ...waiting, key, record, current });
  }

  /** Gives whether all is written, as soon as that is so, or has failed, or has taken too long to wait for. */
  async flush(): Promise<boolean> {
    const writing = this.#enqueue(async () => {
      for (const key of this.unsaved.keys()) await this.#writeUnsaved(key);
    });
    try {
      await withTimeout(this.#parts.clock, MOVE_PATIENCE_MS, writing);
    } catch (error) {
      for (const waiting of this.unsaved.values()) waiting.overdue = true;
      if (this.unsaved.size > 0) this.#parts.ontrouble(troubleOf(error));
    }
    return this.unsaved.size === 0;
  }

  /** A write that nobody holds for a retry. It rejects if storage fails or hangs, and is then called off. */
  async attempt(keys: string[], decide: (found: Slot, index: number) => Change): Promise<Change[]> {
    let wanted = true;
    const writing = this.#enqueue(() =>
      this.#parts.stored.write(keys, (found, i) => (wanted ? decide(found, i) : { slot: found })),
    );
    return withTimeout(this.#parts.clock, PATIENCE_MS, writing).finally(() => (wanted = false));
  }

  #enqueue<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#last.then(work);
    this.#last = done.catch(() => {});
    return done;
  }

  async #writeUnsaved(key: string): Promise<void> {
    let edit = this.unsaved.get(key)!;
    const [change] = await this.#parts.stored.write([key], (found) => {
      // More may have been played while storage was getting to this.
      edit = this.unsaved.get(key) ?? edit;
      return { ...applyEdit(edit, found, edit.overdue, this.#parts.random), current: edit.current };
    });

    const newer = this.unsaved.get(key);
    this.unsaved.delete(key);
    if (newer && newer !== edit) {
      const to = change!.copy?.key ?? key;
      this.unsaved.set(to, { ...newer, key: to, base: edit.record });
    }
    this.#parts.onwritten(change!);
  }
}
