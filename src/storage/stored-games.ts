import { withTimeout, type Clock } from '../game/clock';
import type { Stamp } from '../game/record';
import type { Change } from './edits';
import { LATEST_TIME } from './schema';
import { CURRENT, entriesFor, GAME, LEDGER, readLedger, readSlot, type Slot } from './slots';
import type { Entry, KeyValueStorage } from './storage';

/** Small enough that reading or writing a page never holds up a tap. */
export const PAGE = 500;
export const PATIENCE_MS = 4000;
/** How long a move waits for storage before play goes on without it. */
export const MOVE_PATIENCE_MS = 1000;

/** What a tab tells the others after a write. Without keys, anything may have changed. */
export interface News {
  writes: number;
  keys?: string[];
}

export interface Parts {
  storage: KeyValueStorage;
  clock: Clock;
  announce(news: News): void;
}

/** The repository's lower half: the games in storage, which every tab reads and writes. */
export class StoredGames {
  readonly #parts: Parts;
  readonly #onmissed: () => void;
  /** This tab's copy of the ledger. */
  #writes = 0;
  #latest = 0;

  /** `onmissed` is called on finding that there were writes which this tab did not hear of. */
  constructor(parts: Parts, onmissed: () => void) {
    this.#parts = parts;
    this.#onmissed = onmissed;
  }

  stamp(): Stamp {
    const updatedAt = this.#parts.clock.now();
    return { updatedAt, order: (this.#latest = Math.max(updatedAt, this.#latest + 1)) };
  }

  async read(key: string): Promise<Slot> {
    return this.#slot(key, await this.#patiently(this.#parts.storage.get(GAME + key)));
  }

  /** A tab's own game if it is there, or else the last one played on the device. */
  async readLast(ownKey: string | null): Promise<Slot | undefined> {
    const { storage } = this.#parts;
    const [stored, current] = await Promise.all([storage.get(LEDGER), storage.get(CURRENT)]);
    const { writes, latest } = readLedger(stored);
    [this.#writes, this.#latest] = [writes, Math.max(latest, this.#latest)];
    for (const key of [ownKey, current].filter((key) => typeof key === 'string')) {
      const slot = await this.read(key);
      if (slot.status === 'saved' || slot.status === 'unreadable') return slot;
    }
  }

  /** Every slot, newest first. Having seen them all, it indexes any that need it. */
  async *pages(): AsyncGenerator<Slot[]> {
    const stale: string[] = [];
    for (let page: Slot[] | undefined; !page || page.length === PAGE;) {
      page = await this.page(PAGE, page?.at(-1)!.key);
      for (const slot of page) if (slot.status === 'saved' && slot.stale) stale.push(slot.key);
      yield page;
    }
    // If this fails, the next reading tries again.
    this.#index(stale).catch(() => {});
  }

  /** The slots that an index lists under `prefix`, or null if there is none yet. */
  async lookUp(prefix: string): Promise<Slot[] | null> {
    const { storage } = this.#parts;
    const [ledger, lines] = await this.#patiently(
      Promise.all([storage.get(LEDGER), storage.entries(prefix)]),
    );
    if (!readLedger(ledger).indexed) return null;
    const keys = lines.map(([line]) => line.slice(prefix.length));
    return Promise.all(keys.map((key) => this.read(key)));
  }

  /** Reads slots and writes what is decided about each, all in one transaction. */
  async write(keys: string[], decide: (found: Slot, index: number) => Change): Promise<Change[]> {
    const changes: Change[] = [];
    let [before, writes] = [0, 0];
    const change = ([stored, ...values]: unknown[]): Entry[] => {
      const entries = keys.flatMap((key, i) => {
        const found = this.#slot(key, values[i]);
        const { slot, copy, current } = (changes[i] = decide(found, i));
        this.#noteOrder(slot);
        return [
          ...(slot === found ? [] : entriesFor(slot, found)),
          ...(copy ? entriesFor(copy) : []),
          ...(current ? [[CURRENT, (copy ?? slot).key] as const] : []),
        ];
      });
      const ledger = readLedger(stored);
      const latest = (this.#latest = Math.max(this.#latest, ledger.latest));
      [before, writes] = [ledger.writes, ledger.writes + Math.sign(entries.length)];
      return entries.length > 0 ? [...entries, [LEDGER, { ...ledger, writes, latest }]] : [];
    };
    await this.#parts.storage.update([LEDGER, ...keys.map((key) => GAME + key)], change);

    const missed = before !== this.#writes;
    this.#writes = writes;
    // A page of many is only counted. Its writer announces once, after the last.
    if (writes > before && keys.length === 1) {
      this.announce([...keys, ...changes.flatMap(({ copy }) => copy?.key ?? [])]);
    }
    if (missed) this.#onmissed();
    return changes;
  }

  announce(keys?: string[]): void {
    this.#parts.announce({ writes: this.#writes, keys });
  }

  /** Gives the slots that another tab's news is about. */
  async hear(news: News): Promise<Slot[]> {
    const keys = news.writes <= this.#writes + 1 ? news.keys : undefined;
    this.#writes = Math.max(this.#writes, news.writes);
    if (!keys) this.#onmissed();
    return Promise.all(keys?.map((key) => this.read(key)) ?? []);
  }

  /** For a tab that was asleep, and so deaf. */
  async lookForNews(): Promise<void> {
    const { writes } = readLedger(await this.#parts.storage.get(LEDGER));
    const missed = writes !== this.#writes;
    this.#writes = writes;
    if (missed) this.#onmissed();
  }

  /** Gives games their summary and their line in the index. The records stay as they are. */
  async #index(stale: readonly string[]): Promise<void> {
    const { storage } = this.#parts;
    for (let done = 0; done < stale.length; done += PAGE) {
      const keys = stale.slice(done, done + PAGE);
      const repair = (value: unknown, i: number) => {
        const slot = readSlot(keys[i]!, value);
        return slot.status === 'saved' ? entriesFor(slot, slot, Object(value).record) : [];
      };
      await storage.update(
        keys.map((key) => GAME + key),
        (values) => values.flatMap(repair),
      );
    }
    await storage.update([LEDGER], ([stored]) => {
      const ledger = readLedger(stored);
      const latest = Math.max(ledger.latest, this.#latest);
      return ledger.indexed ? [] : [[LEDGER, { ...ledger, indexed: true, latest }]];
    });
  }

  /** The newest slots, or those after a key. */
  async page(limit: number, afterKey?: string): Promise<Slot[]> {
    const page = { limit, after: afterKey === undefined ? undefined : GAME + afterKey };
    const entries = await this.#patiently(this.#parts.storage.entries(GAME, page));
    return entries.map(([key, value]) => this.#slot(key.slice(GAME.length), value));
  }

  #slot(key: string, value: unknown): Slot {
    return this.#noteOrder(readSlot(key, value));
  }

  #noteOrder(slot: Slot): Slot {
    const order = slot.status === 'saved' ? slot.record.order : 0;
    // Counting on from a number that no clock gave could leave every later game tied.
    if (order <= LATEST_TIME) this.#latest = Math.max(this.#latest, order);
    return slot;
  }

  #patiently<T>(work: Promise<T>): Promise<T> {
    return withTimeout(this.#parts.clock, PATIENCE_MS, work);
  }
}
