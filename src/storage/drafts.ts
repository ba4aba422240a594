import * as v from 'valibot';
import { count } from './schema';
import type { KeyValueStorage } from './storage';

const DRAFTS = 'drafts';
const MOST_DRAFTS = 20;

const draft = v.object({
  /** The id of the game that it is about, or else that game's link. */
  source: v.string(),
  /** The link that opens that game, if it is not in the library. */
  query: v.optional(v.string()),
  /** The game's own moves at the time. */
  moves: v.string(),
  /** Its moves, variations and comments, as game text. */
  notes: v.string(),
  /** The moves to the position on the board. */
  path: v.string(),
  /** When it was last worked on, as a game's `order` is. */
  order: count,
});

/** Work on a study that has not been saved to the library. */
export type Draft = v.InferOutput<typeof draft>;

const draftsIn = (value: unknown): Draft[] =>
  Array.isArray(value) ? value.filter((each) => v.is(draft, each)) : [];

/** When there are too many, one with no variation or comment goes first. */
function replacing(drafts: Draft[], source: string, next: Draft | null): Draft[] {
  const all = [...(next ? [next] : []), ...drafts.filter((each) => each.source !== source)];
  const plain = all.findLastIndex(({ notes }) => !/[({]/.test(notes));
  return all.length > MOST_DRAFTS ? all.toSpliced(plain > 0 ? plain : -1, 1) : all;
}

/** What storage has not taken, which still lasts for this visit. */
const unsaved = new WeakMap<KeyValueStorage, Map<string, Draft | null>>();

/** The latest first. */
export async function loadDrafts(storage: KeyValueStorage): Promise<Draft[]> {
  const held = [...(unsaved.get(storage) ?? [])];
  const stored = draftsIn(await storage.get(DRAFTS).catch(() => null));
  return held.reduce((drafts, [source, next]) => replacing(drafts, source, next), stored);
}

/** Keeps a source's draft, or with null drops it. Gives whether storage took that. */
export async function saveDraft(
  storage: KeyValueStorage,
  source: string,
  next: Draft | null,
): Promise<boolean> {
  const held = unsaved.get(storage) ?? new Map();
  unsaved.set(storage, held.set(source, next));
  try {
    await storage.update([DRAFTS], ([stored]) => [
      [DRAFTS, replacing(draftsIn(stored), source, next)],
    ]);
  } catch {
    return false;
  }
  if (held.get(source) === next) held.delete(source);
  return true;
}
