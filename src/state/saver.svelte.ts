import type { GameRecord } from '../game/record';
import type { GameStorage } from '../storage/game-storage';
import { discardGame, saveGames, type SavedGame, type Slot } from '../storage/games';
import { finishesWithin, type Clock } from './clock';

const PATIENCE_MS = 1000;

export type Trouble = 'full' | 'unavailable';

export const troubleOf = (error: unknown): Trouble =>
  Object(error).name === 'QuotaExceededError' ? 'full' : 'unavailable';

export interface Conflict {
  game: SavedGame;
  obstacle: Slot;
  /** The record that the game was played on from. */
  base?: GameRecord;
  /** Whether storage had been failing, so that the game may hold many unsaved moves. */
  delayed: boolean;
}

export interface SaverEvents {
  saved(key: string): void;
  /** Storage held something else under the game's key, and kept it. */
  refused(conflict: Conflict): void;
}

/** Writes games one after another, and holds on to any that storage would not take. */
export class Saver {
  trouble = $state<Trouble | null>(null);

  readonly #storage: GameStorage;
  readonly #clock: Clock;
  readonly #events: SaverEvents;
  /* eslint-disable svelte/prefer-svelte-reactivity -- bookkeeping that nothing displays */
  readonly #unsaved = new Map<string, SavedGame>();
  /** The record this tab last read or wrote: a write goes through only on top of that one. */
  readonly #bases = new Map<string, GameRecord>();
  readonly #delayed = new Set<string>();
  /* eslint-enable svelte/prefer-svelte-reactivity */
  #queue = Promise.resolve();

  constructor(storage: GameStorage, clock: Clock, events: SaverEvents) {
    this.#storage = storage;
    this.#clock = clock;
    this.#events = events;
  }

  get unsaved(): SavedGame[] {
    return [...this.#unsaved.values()];
  }

  isUnsaved(key: string): boolean {
    return this.#unsaved.has(key);
  }

  /** Notes that this tab has read `game` from storage. */
  track({ key, record }: SavedGame): void {
    if (!this.isUnsaved(key)) this.#bases.set(key, record);
  }

  forget(key: string): void {
    this.#unsaved.delete(key);
    this.#bases.delete(key);
    this.#delayed.delete(key);
  }

  save(game: SavedGame): Promise<void> {
    // The last game written becomes the current one, so the newest goes to the back.
    this.#unsaved.delete(game.key);
    this.#unsaved.set(game.key, game);
    return this.flush();
  }

  discard(game: SavedGame): void {
    this.forget(game.key);
    // If this fails, an unplayed game stays in the library, which harms nothing.
    this.#queue = this.#queue.then(() => discardGame(this.#storage, game)).catch(() => {});
  }

  /** Resolves once everything is written, or has failed, or has taken too long to wait for. */
  async flush(): Promise<void> {
    this.#queue = this.#queue.then(() => this.#writeAll());
    const finished = await finishesWithin(this.#clock, PATIENCE_MS, this.#queue);
    if (!finished) this.trouble ??= 'unavailable';
  }

  async #writeAll(): Promise<void> {
    try {
      for (const key of [...this.#unsaved.keys()]) await this.#write(key);
    } catch (error) {
      this.trouble = troubleOf(error);
      for (const key of this.#unsaved.keys()) this.#delayed.add(key);
    }
  }

  async #write(key: string): Promise<void> {
    const game = this.#unsaved.get(key);
    if (!game) return;
    const base = this.#bases.get(key);
    const write = { ...game, base: base?.revision };
    const [obstacle] = await saveGames(this.#storage, [write], { makeCurrent: true });
    this.trouble = null;
    const latest = this.#unsaved.get(key) ?? game;
    const delayed = this.#delayed.delete(key);
    if (obstacle) {
      this.forget(key);
      return this.#events.refused({ game: latest, obstacle, base, delayed });
    }
    this.#bases.set(key, game.record);
    if (latest === game) this.#unsaved.delete(key);
    this.#events.saved(key);
  }
}
