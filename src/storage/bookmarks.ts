import * as v from 'valibot';
import { count } from './schema';
import type { KeyValueStorage } from './storage';

/* Where the study board was left. No bookmark holds a word of anybody's, so any may be forgotten. */

const BOOKMARKS = 'bookmarks';
const MOST_BOOKMARKS = 20;

const bookmark = v.object({
  /** The key of a saved game, or the id that a position's study would have. */
  source: v.string(),
  /** The link that it was opened by, if it was. */
  query: v.optional(v.string()),
  /** Its main line at the time. */
  moves: v.string(),
  /** The lines that were tried, if it is not in the library. */
  notes: v.string(),
  /** The moves to the position on the board. */
  path: v.string(),
  /** When it was last worked on, as a game's `order` is. */
  order: count,
});

export type Bookmark = v.InferOutput<typeof bookmark>;

export const bookmarksIn = (value: unknown): Bookmark[] =>
  Array.isArray(value) ? value.filter((each) => v.is(bookmark, each)) : [];

/** The latest first. */
export const loadBookmarks = async (storage: KeyValueStorage): Promise<Bookmark[]> =>
  bookmarksIn(await storage.get(BOOKMARKS).catch(() => null));

export const saveBookmark = (storage: KeyValueStorage, latest: Bookmark): Promise<void> =>
  storage
    .update([BOOKMARKS], ([stored]) => {
      const others = bookmarksIn(stored).filter(({ source }) => source !== latest.source);
      return [[BOOKMARKS, [latest, ...others].slice(0, MOST_BOOKMARKS)]];
    })
    .catch(() => {});
