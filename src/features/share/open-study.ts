import type { Services } from '../../app/services';
import { parseLink, writeLink } from '../../game/link';
import { withNotesOf, writeNotes } from '../../game/notes';
import type { Game } from '../../game/record';
import { unwrap } from '../../game/result';
import type { Notes } from '../../game/tree';
import { saveBookmark } from '../../storage/bookmarks';
import { homeOfLink, studyIdOf } from '../../storage/studies';

/** Puts a game on the study board. One that comes with `notes`, as a text does, joins the library. */
export async function openStudy(
  { storage, games, router }: Pick<Services, 'storage' | 'games' | 'router'>,
  game: Game,
  notes?: Notes,
): Promise<void> {
  const stored = notes ? writeNotes(game, notes) : '';
  const query = writeLink({ ...game, id: notes ? studyIdOf(stored) : null });
  const { home, isSaved } = await homeOfLink(games, unwrap(parseLink(query)));
  const { key, record } = home;
  // A text that was opened before gets back whatever has been deleted from it since.
  if (notes)
    await games.save(
      { key, record: withNotesOf(record, { notes: stored }) },
      isSaved ? record : null,
      false,
    );
  const { moves } = game;
  const { order } = games.stamp();
  void saveBookmark(storage, {
    source: notes || isSaved ? key : record.id,
    query,
    moves,
    notes: '',
    path: moves,
    order,
  });
  router.go({ screen: 'analyse', query });
}
