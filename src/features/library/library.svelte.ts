import { t } from 'words:library';
import type { Notice } from '../../app/notices.svelte';
import type { Services } from '../../app/services';
import { mapProfiles, personKey, personOf, PLAYERS, type Profile } from '../../game/player';
import type { Listing } from '../../storage/games.svelte';
import {
  withOutcome,
  type GameSlot,
  type ListedGame,
  type SavedGame,
  type Slot,
  type UnreadableSlot,
} from '../../storage/slots';
import { troubleOf } from '../../storage/storage';
import { sentences } from '../../words/catalogue';
import { titlesOf } from '../../words/library';

/** Unfinished games first, then the latest played. */
const byPlace = (a: ListedGame, b: ListedGame) =>
  Number(a.outcome.winner !== null) - Number(b.outcome.winner !== null) ||
  b.record.order - a.record.order;

export const inLibraryOrder = (slots: readonly GameSlot[]): ListedGame[] =>
  slots.map(withOutcome).sort(byPlace);

export const FILTERS = ['all', 'unfinished', 'won', 'lost', 'drawn'] as const;
export type Filter = (typeof FILTERS)[number];

/** Won and lost are for the player searched for, or else the one at the near edge. */
export function filterGames(games: readonly ListedGame[], search: string, filter: Filter) {
  const wanted = personKey(search);
  if (wanted === '' && filter === 'all') return games;
  return games.filter(({ record, outcome: { winner } }) => {
    const titles = wanted && titlesOf(record);
    const players = titles
      ? PLAYERS.filter((player) => personKey(titles[player]).includes(wanted))
      : [record.near];
    return players.some((player) => {
      const decided = winner === player ? 'won' : 'lost';
      const result = winner === null ? 'unfinished' : winner === 'draw' ? 'drawn' : decided;
      return filter === 'all' || filter === result;
    });
  });
}

type Parts = Pick<Services, 'games' | 'notices' | 'preferences'>;

/** Every game, in order. It is read once, and then kept up to date a game at a time. */
export class Library {
  games = $state.raw<readonly ListedGame[]>([]);
  unreadable = $state.raw<readonly UnreadableSlot[]>([]);
  /** `partial` shows the newest games while the rest are read; `failed` shows what it can. */
  status = $state<'loading' | 'partial' | 'complete' | 'failed'>('loading');

  readonly #parts: Parts;
  #reading = new AbortController();
  /** What has changed during a reading, which may have passed it already. */
  #meanwhile: Slot[] | null = null;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Reads the games and follows their changes, until the returned function is called. */
  watch(): () => void {
    const stop = this.#parts.games.watch((changes) => {
      if (changes === 'all') return void this.load();
      const slots = changes.flatMap(({ slot, copy }) => (copy ? [slot, copy] : slot));
      this.#meanwhile?.push(...slots);
      slots.forEach(this.#update);
    });
    void this.load();
    return () => {
      stop();
      this.#reading.abort();
    };
  }

  async load(): Promise<void> {
    this.#reading.abort();
    const { signal } = (this.#reading = new AbortController());
    const meanwhile: Slot[] = (this.#meanwhile = []);
    const show = ({ games, unreadable }: Listing, status: typeof this.status) => {
      [this.games, this.unreadable, this.status] = [inLibraryOrder(games), unreadable, status];
      meanwhile.forEach(this.#update);
    };
    const all = await this.#parts.games.list(signal, (newest) => {
      if (this.status === 'loading') show(newest, 'partial');
    });
    if (signal.aborted) return;
    this.#meanwhile = null;
    show(all, all.failed ? 'failed' : 'complete');
  }

  /** Deletes a game and offers to undo that, and then the deletes before it. Gives whether it did. */
  async delete(key: string, onundone: (game: SavedGame) => void): Promise<boolean> {
    const { games, notices } = this.#parts;
    const game = await games.delete(key).catch((error) => this.#report('delete.failed', error));
    if (!game) return false;

    const earlier = notices.banners.deleted as (Notice & { count: number }) | undefined;
    const undo = async () => {
      if (earlier) notices.post('deleted', earlier);
      else notices.dismiss('deleted');
      await games.undelete(game).then(
        () => onundone(game),
        (error) => {
          notices.post('deleted', offer);
          this.#report('undelete.failed', error);
        },
      );
    };
    const [first, second] = titlesOf(game.record);
    const offer = {
      count: (earlier?.count ?? 0) + 1,
      text: sentences(
        t('deleted', { first, second }),
        earlier && t('deleted.more', { count: earlier.count }),
      ),
      action: { label: t('undo'), run: undo },
    };
    notices.post('deleted', offer);
    return true;
  }

  /** Renames a person in every game. */
  async rename(from: string, name: string): Promise<void> {
    const { games, preferences } = this.#parts;
    const isThem = (each: Profile) => personOf(each) === personKey(from);
    const renamed = games.stamp().order;
    const rename = (each: Profile) => (isThem(each) ? { ...each, name, renamed } : each);
    const edits = this.games
      .filter(({ record }) => record.players.some(isThem))
      .map(({ key, record, summary }) => {
        const players = mapProfiles(record.players, rename);
        return { key, summary, record: { ...record, players }, base: record };
      });
    try {
      await games.uninterrupted(() => games.saveAll(edits));
    } catch (error) {
      return this.#report('rename.failed', error);
    }
    const { newGame } = preferences.values;
    const names = newGame.names.map((each) => (personKey(each) === personKey(from) ? name : each));
    if (names.includes(name))
      await preferences.change({ newGame: { ...newGame, names: names as [string, string] } });
  }

  #report(failure: `${'delete' | 'undelete' | 'rename'}.failed`, error: unknown): undefined {
    this.#parts.notices.pop(t(failure, { trouble: troubleOf(error) }), { problem: true });
  }

  readonly #update = (slot: Slot): void => {
    const index = this.games.findIndex(({ key }) => key === slot.key);
    const others = index < 0 ? this.games : this.games.toSpliced(index, 1);
    if (slot.status !== 'saved') return void (this.games = others);
    const game = withOutcome(slot);
    const place = others.findIndex((each) => byPlace(game, each) <= 0);
    this.games = others.toSpliced(place < 0 ? others.length : place, 0, game);
  };
}
