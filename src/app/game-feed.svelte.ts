import type { Games, Listing } from '../storage/games.svelte';
import { withOutcome, type ListedGame, type Slot, type UnreadableSlot } from '../storage/slots';

/** Which games a feed holds, and how it finds them. */
export interface Selection {
  /** `onfirstpage` may be given the newest early. */
  read(games: Games, signal: AbortSignal, onfirstpage: (newest: Listing) => void): Promise<Listing>;
  includes?(game: ListedGame): boolean;
  compare?(a: ListedGame, b: ListedGame): number;
}

const newestFirst = (a: ListedGame, b: ListedGame) => b.record.order - a.record.order;

/** A list of games that is read once, and then kept up to date a game at a time. */
export class GameFeed {
  games = $state.raw<readonly ListedGame[]>([]);
  unreadable = $state.raw<readonly UnreadableSlot[]>([]);
  /** `partial` shows the newest games while the rest are read; `failed` shows what it can. */
  status = $state<'loading' | 'partial' | 'complete' | 'failed'>('loading');

  readonly #games: Games;
  readonly #selection: Required<Selection>;
  #reading = new AbortController();
  /** What has changed during a reading, which may have passed it already. */
  #meanwhile: Slot[] | null = null;

  constructor(games: Games, selection: Selection) {
    this.#games = games;
    this.#selection = { includes: () => true, compare: newestFirst, ...selection };
  }

  /** Follows every change, until the returned function is called. */
  follow(): () => void {
    const stop = this.#games.watch((changes) => {
      if (changes === 'all') return void this.load();
      for (const each of changes.flatMap(({ slot, copy }) => (copy ? [slot, copy] : slot)))
        this.update(each);
    });
    return () => {
      stop();
      this.#reading.abort();
    };
  }

  update(slot: Slot): void {
    this.#meanwhile?.push(slot);
    this.#place(slot);
  }

  /** Reads the games, and follows them. */
  watch(): () => void {
    void this.load();
    return this.follow();
  }

  async load(): Promise<void> {
    const { read, includes, compare } = this.#selection;
    this.#reading.abort();
    const { signal } = (this.#reading = new AbortController());
    const meanwhile: Slot[] = (this.#meanwhile = []);
    const show = ({ games, unreadable }: Listing, status: typeof this.status) => {
      this.games = games.map(withOutcome).filter(includes).sort(compare);
      [this.unreadable, this.status] = [unreadable, status];
      meanwhile.forEach(this.#place);
    };
    const all = await read(this.#games, signal, (newest) => {
      if (this.status === 'loading') show(newest, 'partial');
    });
    if (signal.aborted) return;
    this.#meanwhile = null;
    show(all, all.failed ? 'failed' : 'complete');
  }

  readonly #place = (slot: Slot): void => {
    const { includes, compare } = this.#selection;
    const index = this.games.findIndex(({ key }) => key === slot.key);
    const others = index < 0 ? this.games : this.games.toSpliced(index, 1);
    const game = slot.status === 'saved' && withOutcome(slot);
    if (!game || !includes(game)) return void (this.games = others);
    const place = others.findIndex((each) => compare(game, each) <= 0);
    this.games = others.toSpliced(place < 0 ? others.length : place, 0, game);
  };
}

export const EVERY_GAME: Selection = {
  read: (games, signal, onfirstpage) => games.list(signal, onfirstpage),
};

export const RECENT_GAMES: Selection = { read: (games) => games.newest() };

/** The games by link that wait for this device: for a move, or for a link to be sent. */
export const WAITING_GAMES: Selection = {
  read: (games) => games.waiting(),
  includes: ({ awaits }) => awaits === 'move' || awaits === 'send',
};
