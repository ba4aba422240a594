import { parseLink } from '../game/link';
import { hasWords, mergeNotes, NO_NOTES, readNotes, writeNotes } from '../game/notes';
import { DEFAULT_GAME } from '../game/record';
import { EMPTY_TREE, endOfLine, withComment } from '../game/tree';
import { bookmarksIn, saveBookmark, type Bookmark } from './bookmarks';
import type { Games } from './games.svelte';
import { DRAFTS } from './old-keys';
import type { KeyValueStorage } from './storage';
import { homeOfLink, newStudy, studyIdOf } from './studies';

/* Release b48080b kept notes apart from the games, as drafts. A draft has the fields of a bookmark. */

/** Moves each draft's notes into the library. */
export async function carryOverDrafts(storage: KeyValueStorage, games: Games): Promise<void> {
  const carried = new Set<string>();
  for (const draft of bookmarksIn(await storage.get(DRAFTS)).toReversed()) {
    const bookmark = await carryOver(draft, games);
    if (bookmark) await saveBookmark(storage, bookmark);
    carried.add(JSON.stringify(draft));
  }
  if (carried.size === 0 || !(await games.secure())) return;
  // A tab of that release may have written more meanwhile.
  await storage.update([DRAFTS], ([stored]) => {
    const left = bookmarksIn(stored).filter((draft) => !carried.has(JSON.stringify(draft)));
    return [[DRAFTS, left.length > 0 ? left : undefined]];
  });
}

async function homeOf({ source, query, moves }: Bookmark, games: Games) {
  const link = query === undefined ? null : parseLink(query);
  if (link?.ok) return homeOfLink(games, link.value);
  const { games: saved, failed } = await games.withId(source);
  if (failed) throw new Error('The game of a draft cannot be read.');
  const home = saved.find(({ record }) => record.moves.startsWith(moves)) ?? saved[0];
  return home && { home, isSaved: true };
}

/** A draft whose game is gone does not say its rules, so its whole text becomes a comment on a bare board. */
async function keepWords({ notes }: Bookmark, games: Games): Promise<void> {
  const id = studyIdOf(notes);
  if (!hasWords(notes) || (await games.withId(id)).games.length > 0) return;
  const words = writeNotes(DEFAULT_GAME, { ...NO_NOTES, tree: withComment(EMPTY_TREE, '', notes) });
  await games.save(newStudy(games, DEFAULT_GAME, id, words), null, false);
}

/** Gives the bookmark that is left of the draft. */
async function carryOver(draft: Bookmark, games: Games): Promise<Bookmark | undefined> {
  const found = await homeOf(draft, games);
  if (!found) return void (await keepWords(draft, games));
  const { home, isSaved } = found;
  const { key, record } = home;
  // One line from a link with no id was only looked at. Pasted games had an id.
  if (!isSaved && draft.source === draft.query && !/[({]/.test(draft.notes))
    return { ...draft, source: record.id };

  const written = readNotes({ ...record, moves: '' }, draft.notes);
  const mainLine = endOfLine(written.tree);
  const wasPromoted = !isSaved && !record.forfeit && !mainLine.startsWith(record.moves);
  const game = { ...record, moves: wasPromoted ? mainLine : record.moves };
  const notes = writeNotes(game, mergeNotes(NO_NOTES, readNotes(game, record.notes), written));
  await games.save({ key, record: { ...game, notes } }, isSaved ? record : null, false);
  return { ...draft, source: key, notes: '', query: wasPromoted ? undefined : draft.query };
}
