import { t as fault } from 'words:faults';
import type { Services } from '../../app/services';
import { parseLink } from '../../game/link';
import { timelineOf } from '../../game/record';
import { loadSolving, type Solving } from '../../storage/solving';
import { blankDraft } from './entry.svelte';

/** What Best move opens with: a link's position, or else whatever was left there. Gives why not, for a bad link. */
export async function openingOf(
  query: string | undefined,
  { storage, people }: Pick<Services, 'storage' | 'people'>,
): Promise<Solving | string> {
  if (!query) {
    const left = await loadSolving(storage);
    return left ?? { draft: blankDraft(people.current.usual.rules), moves: null };
  }
  const link = parseLink(query);
  if (!link.ok) return fault('link.refused', { cause: link });
  const { cells, turn } = timelineOf(link.value).position;
  const draft = { ...blankDraft(link.value.rules), cells, turn, me: turn, hasStores: true };
  return { draft, moves: '' };
}
