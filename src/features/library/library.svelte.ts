import { t } from 'words:library';
import type { Notice } from '../../app/notices.svelte';
import type { Services } from '../../app/services';
import { personKey } from '../../game/player';
import type { Renames } from '../../game/renames';
import { renameAll } from '../../storage/backup';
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

/** My moves first, then my unsent turns, then unfinished games. */
const rankOf = ({ awaits, outcome, record }: ListedGame) =>
  awaits === 'move'
    ? 0
    : awaits === 'send'
      ? 1
      : outcome.winner === null && record.kind !== 'study'
        ? 2
        : 3;

const byPlace = (a: ListedGame, b: ListedGame) =>
  rankOf(a) - rankOf(b) || b.record.order - a.record.order;

export const inLibraryOrder = (slots: readonly GameSlot[]): ListedGame[] =>
  slots.map(withOutcome).sort(byPlace);

type Parts = Pick<Services, 'games' | 'notices' | 'preferences'>;

/** Or the next new game would bring an old name back. */
export async function renameUsualPlayers(
  preferences: Parts['preferences'],
  renames: Renames,
): Promise<void> {
  const { newGame } = preferences.values;
  const [first, second] = newGame.names.map((name) => renames.get(personKey(name))?.name ?? name);
  if (first === newGame.names[0] && second === newGame.names[1]) return;
  await preferences.change({ newGame: { ...newGame, names: [first!, second!] } });
}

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
  async delete(key: string, onundone?: (game: SavedGame) => void): Promise<boolean> {
    const { games, notices } = this.#parts;
    const game = await games.delete(key).catch((error) => this.#report('delete.failed', error));
    if (!game) return false;

    const earlier = notices.banners.deleted as (Notice & { count: number }) | undefined;
    const undo = async () => {
      if (earlier) notices.post('deleted', earlier);
      else notices.dismiss('deleted');
      await games.undelete(game).then(
        () => onundone?.(game),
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
      action: { label: t('undo.change'), run: undo },
    };
    notices.post('deleted', offer);
    return true;
  }

  /** Renames a person in every game. */
  async rename(from: string, name: string): Promise<void> {
    const { games, preferences } = this.#parts;
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it never changes
    const renames = new Map([[personKey(from), { name, renamed: games.stamp().order }]]);
    try {
      await games.uninterrupted(() => games.saveAll(renameAll(this.games, renames)));
    } catch (error) {
      return this.#report('rename.failed', error);
    }
    await renameUsualPlayers(preferences, renames);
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
