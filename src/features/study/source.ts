import { t as fault } from 'words:faults';
import { t } from 'words:study';
import type { RouteTo } from '../../app/router.svelte';
import type { Services } from '../../app/services';
import { parseLink } from '../../game/link';
import { loadBookmarks, type Bookmark } from '../../storage/bookmarks';
import { loadReview, type StoredReview } from '../../storage/reviews';
import { homeOfLink, type LinkedNotes } from '../../storage/studies';
import { loadTyping, type Typing } from '../../storage/typing';
import type { GameStore } from '../play';

export type StudyRoute = RouteTo<'analyse' | 'replay' | 'review'>;

/** The game that the study board is to show, and whatever has been kept of earlier work on it. */
export interface Source extends LinkedNotes {
  /** The link that it was asked for by, and that link's moves. */
  link?: { query: string; moves: string };
  bookmark?: Bookmark;
  review?: StoredReview;
  /** A comment that was still being typed when the page was closed. */
  typing?: Typing;
}

/** Gives what a route is about, or why there is nothing. */
export async function findSource(
  route: StudyRoute,
  { current: inPlay }: GameStore,
  { games, storage }: Pick<Services, 'games' | 'storage'>,
): Promise<Source | string> {
  const bookmarks = await loadBookmarks(storage);

  async function withEarlierWork(found: Source): Promise<Source> {
    const { key, record } = found.home;
    // A game that has gone on since is shown as it stands.
    const bookmark = bookmarks.find(({ source, moves }) =>
      found.isSaved ? source === key && moves === record.moves : source === record.id,
    );
    const [review, typing] = await Promise.all([
      loadReview(storage, key),
      loadTyping(storage, key),
    ]);
    return { ...found, bookmark, review, typing };
  }

  async function fromLink(query: string): Promise<Source | string> {
    const link = parseLink(query);
    if (!link.ok) return fault('link.refused', { cause: link });
    const found = await homeOfLink(games, link.value);
    return withEarlierWork({ ...found, link: { query, moves: link.value.moves } });
  }

  async function fromLibrary(key: string): Promise<Source | string> {
    const slot = await games.load(key).catch(() => null);
    if (slot?.status === 'unreadable')
      return t('missing.unreadable', { reason: fault(slot.reason) });
    if (slot?.status !== 'saved') return t(slot ? 'missing.gone' : 'missing.no-storage');
    const { games: namesakes } = await games.withId(slot.record.id);
    return withEarlierWork({ home: slot, isSaved: true, namesakes });
  }

  if (route.screen !== 'analyse') return fromLibrary(route.key);
  if (route.query !== undefined) return fromLink(route.query);
  // A position or a text is taken up again, until the game in play moves on.
  const [latest] = bookmarks;
  if (latest?.query !== undefined && latest.order > (inPlay?.record.order ?? 0))
    return fromLink(latest.query);
  return inPlay ? fromLibrary(inPlay.key) : fromLink('');
}
