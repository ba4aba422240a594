import { t } from 'words:library';
import { EVERY_GAME, GameFeed } from '../../app/game-feed.svelte';
import type { Notice } from '../../app/notices.svelte';
import type { Services } from '../../app/services';
import { adoptPeople } from '../../storage/census';
import { restore } from '../../storage/restore';
import { withOutcome, type GameSlot, type ListedGame, type SavedGame } from '../../storage/slots';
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

type Parts = Pick<Services, 'games' | 'notices' | 'people' | 'random'>;

/** Every game, in order, and the deleting of them. */
export class Library extends GameFeed {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    super(parts.games, { ...EVERY_GAME, compare: byPlace });
    this.#parts = parts;
  }

  override async load(): Promise<void> {
    await super.load();
    if (this.status === 'complete')
      adoptPeople(
        this.games.map(({ record }) => record),
        this.#parts,
      );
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
      await restore(games, game).then(
        (restored) => onundone?.(restored),
        (error) => {
          notices.post('deleted', offer);
          this.#report('undelete.failed', error);
        },
      );
    };
    const [first, second] = titlesOf(game.record, this.#parts.people);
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

  #report(failure: `${'delete' | 'undelete'}.failed`, error: unknown): undefined {
    this.#parts.notices.pop(t(failure, { trouble: troubleOf(error) }), { problem: true });
  }
}
