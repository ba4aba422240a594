import { pause, withTimeout } from '../game/clock';
import { randomId, type Random } from '../game/random';
import { isUnplayed, newRecord, type Game, type GameRecord, type Stamp } from '../game/record';
import { applyEdit, type Change, type Edit } from './edits';
import {
  indexPrefix,
  isWaitingHere,
  newKey,
  slotOf,
  WAITING,
  type GameSlot,
  type SavedGame,
  type Slot,
  type UnreadableSlot,
} from './slots';
import { troubleOf, type Trouble } from './storage';
import { MOVE_PATIENCE_MS, PAGE, StoredGames, type News, type Parts } from './stored-games';
import { WriteQueue } from './write-queue';

/* eslint-disable svelte/prefer-svelte-reactivity -- bookkeeping that nothing displays */

/** Enough games to hold anything that somebody is in the middle of, and few enough to read at once. */
const RECENT = 100;

export interface Listing {
  games: GameSlot[];
  unreadable: UnreadableSlot[];
  /** Whether storage could not be read to its end. */
  failed: boolean;
}

/** A game as it last stood. `order` is when it was deleted. */
export interface Deleted extends SavedGame {
  readonly order: number;
}

type Listener = (changes: Change[] | 'all') => void;

/** The repository of games: what storage holds, and on top of that what it has not taken yet. */
export class Games {
  trouble = $state<Trouble | null>(null);
  /** The game on the board. It is written again if storage loses it. */
  inPlay: SavedGame | null = null;

  readonly #parts: Parts & { random: Random };
  readonly #stored: StoredGames;
  readonly #queue: WriteQueue;
  readonly #listeners = new Set<Listener>();
  #longJobs = 0;

  constructor(parts: Parts & { random: Random }) {
    this.#parts = parts;
    this.#stored = new StoredGames(parts, () => this.#changedAll());
    this.#queue = new WriteQueue({
      ...parts,
      stored: this.#stored,
      ontrouble: (trouble) => (this.trouble = trouble),
      onwritten: (change) => {
        this.trouble = null;
        this.#changed([change]);
      },
    });
  }

  /** Hears of every change to a game, made here or in another tab. Gives the way to stop. */
  watch(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  stamp(): Stamp {
    return this.#stored.stamp();
  }

  /** Gives a game its record and key. Nothing is saved yet. */
  create(game: Game, id: string | null = null): SavedGame {
    const { random } = this.#parts;
    const record = newRecord(game, id ?? randomId(random), this.stamp());
    return { key: newKey(record, random), record };
  }

  /** The game to open at a start, if there is one and storage can say. */
  async loadLast(ownKey: string | null): Promise<Slot | undefined> {
    try {
      const slot = await this.#stored.readLast(ownKey);
      if (this.#queue.unsaved.size === 0) this.trouble = null;
      return slot;
    } catch (error) {
      this.trouble = troubleOf(error);
    }
  }

  /** Rejects if storage cannot say. */
  async load(key: string): Promise<Slot> {
    const held = this.#queue.unsaved.get(key) ?? this.inPlay;
    return held?.key === key ? slotOf(held) : this.#stored.read(key);
  }

  /** Reads every game, newest first. `onfirstpage` gets the newest early, if there are more. */
  async list(signal?: AbortSignal, onfirstpage?: (newest: Listing) => void): Promise<Listing> {
    await this.secure();
    const slots: Slot[] = [];
    try {
      for await (const page of this.#stored.pages()) {
        signal?.throwIfAborted();
        if (slots.push(...page) === PAGE) onfirstpage?.(this.#listing(slots, false));
      }
      return this.#listing(slots, false);
    } catch {
      return this.#listing(slots, true);
    }
  }

  /** The games that were started last. */
  async newest(): Promise<Listing> {
    await this.secure();
    return this.#stored.page(RECENT).then(
      (slots) => this.#listing(slots, false),
      () => this.#listing([], true),
    );
  }

  /** The games that share an id. */
  withId(id: string): Promise<Listing> {
    return this.#lookUp(indexPrefix(id), ({ record }) => record.id === id);
  }

  /** The games by link that wait for a move or a link from this device. */
  waiting(): Promise<Listing> {
    return this.#lookUp(WAITING, isWaitingHere);
  }

  /** Saves a game that was made from `base`, and gives whether all is written. The rest is held for the next try. */
  save(game: SavedGame, base: GameRecord | null, current = true): Promise<boolean> {
    this.#queue.hold(game, base, current);
    return this.#queue.flush();
  }

  /** Brings storage and the game in play up to date with each other. Gives whether all is written. */
  async secure(): Promise<boolean> {
    await Promise.all([this.#checkInPlay(), this.#queue.flush()]);
    return this.#queue.unsaved.size === 0;
  }

  /** Runs work that a reload must not cut short. */
  async uninterrupted<T>(work: () => Promise<T>): Promise<T> {
    this.#longJobs++;
    return work().finally(() => this.#longJobs--);
  }

  /** Whether closing the page now would lose nothing. */
  async isSafe(): Promise<boolean> {
    return (await this.secure()) && this.#longJobs === 0;
  }

  /** Writes many games, a page at a time, and gives what became of each. Rejects if storage fails. */
  async saveAll(edits: readonly Edit[], onprogress?: (done: number) => void): Promise<Change[]> {
    const { clock, random } = this.#parts;
    const changes: Change[] = [];
    try {
      while (changes.length < edits.length) {
        const page = edits.slice(changes.length, changes.length + PAGE);
        const keys = page.map(({ key }) => key);
        const decide = (found: Slot, i: number) => applyEdit(page[i]!, found, true, random);
        changes.push(...(await this.#queue.attempt(keys, decide)));
        onprogress?.(changes.length / edits.length);
        await pause(clock, 0);
      }
      return changes;
    } finally {
      this.#stored.announce();
      this.#changedAll();
    }
  }

  /** Deletes a game, and gives it as it last stood, unless it was gone already. */
  async delete(key: string): Promise<Deleted | undefined> {
    let deleted: SavedGame | undefined;
    await this.#replace(key, (found) => {
      deleted = this.#queue.unsaved.get(key) ?? (found.status === 'saved' ? found : undefined);
      return deleted && found.status !== 'unreadable' ? { status: 'deleted', key } : found;
    });
    return deleted && { key, record: deleted.record, order: this.stamp().order };
  }

  undelete(game: SavedGame): Promise<void> {
    const isGone = ({ status }: Slot) => status === 'deleted' || status === 'missing';
    return this.#replace(game.key, (found) => (isGone(found) ? slotOf(game) : found));
  }

  /** Removes a game that nobody has played in. It leaves no marker: another tab may yet play it. */
  discard(key: string): void {
    const waiting = this.#queue.unsaved.get(key);
    if (waiting && !isUnplayed(waiting.record)) return;
    this.#queue.unsaved.delete(key);
    const canGo = (slot: Slot) => slot.status === 'saved' && isUnplayed(slot.record);
    // If this fails, an unplayed game stays in the library, which harms nothing.
    this.#replace(key, (at) => (canGo(at) ? { status: 'missing', key } : at)).catch(() => {});
  }

  /** Takes in another tab's news. If storage fails, the next write meets whatever was missed. */
  async hear(news: News): Promise<void> {
    const slots = await this.#stored.hear(news).catch(() => []);
    this.#changed(slots.map((slot) => ({ slot })));
  }

  /** Catches up after a time asleep. */
  async wake(): Promise<void> {
    await this.#stored.lookForNews().catch(() => {});
    await this.secure();
  }

  /** Only the first look-up after an upgrade reads every game. */
  async #lookUp(prefix: string, wanted: (game: GameSlot) => boolean): Promise<Listing> {
    await this.secure();
    const listing = await this.#stored.lookUp(prefix).then(
      (slots) => (slots ? this.#listing(slots, false) : this.list()),
      () => this.#listing([], true),
    );
    return { ...listing, games: listing.games.filter(wanted) };
  }

  #changedAll(): void {
    for (const listener of this.#listeners) listener('all');
    void this.secure();
  }

  #changed(changes: Change[]): void {
    // What waits to be written is newer, and will be joined with these when it is.
    const news = changes.filter(({ slot }) => !this.#queue.unsaved.has(slot.key));
    if (news.length > 0) for (const listener of this.#listeners) listener(news);
  }

  /** Takes up what storage holds for the game in play, or writes it again if that is gone. */
  async #checkInPlay(): Promise<void> {
    const game = this.inPlay;
    if (!game || this.#queue.unsaved.has(game.key)) return;
    const reading = withTimeout(this.#parts.clock, MOVE_PATIENCE_MS, this.#stored.read(game.key));
    const slot = await reading.catch(() => null);
    if (!slot || game !== this.inPlay) return;
    // An unplayed game may be missing because another tab discarded it.
    if (slot.status !== 'missing') this.#changed([{ slot }]);
    else if (!isUnplayed(game.record)) await this.save(game, game.record);
  }

  async #replace(key: string, decide: (found: Slot) => Slot): Promise<void> {
    const changes = await this.#queue.attempt([key], (found) => ({ slot: decide(found) }));
    if (changes[0]!.slot.status === 'deleted') this.#queue.unsaved.delete(key);
    this.#changed(changes);
  }

  #listing(slots: readonly Slot[], failed: boolean): Listing {
    const stored = slots.filter(({ key }) => !this.#queue.unsaved.has(key));
    const { inPlay } = this;
    const held: SavedGame[] = [...this.#queue.unsaved.values()];
    if (inPlay && ![held, slots].some((all) => all.some(({ key }) => key === inPlay.key)))
      held.push(inPlay);
    return {
      games: [
        ...held.map((game) => slotOf(game)),
        ...stored.filter((slot) => slot.status === 'saved'),
      ],
      unreadable: slots.filter((slot) => slot.status === 'unreadable'),
      failed,
    };
  }
}
