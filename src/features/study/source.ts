import { t as fault } from 'words:faults';
import { t } from 'words:study';
import type { RouteTo } from '../../app/router.svelte';
import type { Services } from '../../app/services';
import { parseLink, type Link } from '../../game/link';
import { loadDrafts, type Draft } from '../../storage/drafts';
import { loadReview, type StoredReview } from '../../storage/reviews';
import type { SavedGame } from '../../storage/slots';
import type { GameStore } from '../play';

export type StudyRoute = RouteTo<'analyse' | 'replay' | 'review'>;

/** The game that a study starts from, and whatever has been kept of earlier work on it. */
export interface Source {
  /** What its draft goes by. */
  name: string;
  game: Link;
  /** If it is in the library; otherwise, the link that it came from. */
  saved?: SavedGame;
  query?: string;
  draft?: Draft;
  review?: StoredReview;
}

/** Gives what a route is about, or why there is nothing. */
export async function findSource(
  route: StudyRoute,
  inPlay: GameStore,
  { games, storage }: Pick<Services, 'games' | 'storage'>,
): Promise<Source | string> {
  const { key, record, blank } = inPlay;
  const drafts = await loadDrafts(storage);
  const draftOf = (name: string) => drafts.find(({ source }) => source === name);

  function fromLink(query: string): Source | string {
    const link = parseLink(query);
    if (!link.ok) return fault('link.refused', { cause: link });
    const name = link.value.id ?? query;
    return { name, game: link.value, query, draft: draftOf(name) };
  }

  async function fromLibrary(saved: SavedGame): Promise<Source> {
    const name = saved.record.id;
    return {
      name,
      game: saved.record,
      saved,
      draft: draftOf(name),
      review: await loadReview(storage, saved.key),
    };
  }

  if (route.screen !== 'analyse') {
    const slot = await games.load(route.key).catch(() => null);
    if (slot?.status === 'saved') return fromLibrary(slot);
    if (slot?.status === 'unreadable')
      return t('missing.unreadable', { reason: fault(slot.reason) });
    return t(slot ? 'missing.gone' : 'missing.no-storage');
  }
  if (route.query !== undefined) return fromLink(route.query);
  // Work that has no place in the library is taken up again, until the game in play moves on.
  const [latest] = drafts;
  const isNewer = latest?.query !== undefined && latest.order > (blank ? 0 : record.order);
  if (isNewer) return fromLink(latest.query!);
  return blank ? fromLink('') : fromLibrary({ key, record });
}
