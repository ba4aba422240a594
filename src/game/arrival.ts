import { merge, whoLeads, type Lead } from './merge';
import { samePosition } from './position';
import { friendIn, historyOf, type Game, type GameRecord } from './record';

/* A game that comes from outside meets the saved games with its id: from a link, a backup or an undone delete. */

/** The stones a pit only describe the start, which is compared itself. */
export const sameStart = (a: Game, b: Game): boolean =>
  a.rules.rule === b.rules.rule && a.rules.pie === b.rules.pie && samePosition(a.start, b.start);

/** An invitation that two friends took up is two games, however alike they play. */
function hasOtherFriend(a: Game, b: Game): boolean {
  const [one, other] = [friendIn(a), friendIn(b)];
  if (!one || one.player !== other?.player) return false;
  return one.tag !== null && other.tag !== null && one.tag !== other.tag;
}

export const areVersions = (a: GameRecord, b: GameRecord): boolean =>
  a.id === b.id &&
  sameStart(a, b) &&
  (a.kind === 'study') === (b.kind === 'study') &&
  !hasOtherFriend(a, b);

/** How many moves all these versions of a game have in common. */
export function sharedMoves([first, ...others]: readonly Game[]): number {
  const parted = [...first!.moves].findIndex((move, i) =>
    others.some((each) => each.moves[i] !== move),
  );
  return parted < 0 ? first!.moves.length : parted;
}

/** What becomes of a game that arrives. `record` is what to save. */
export type Arrival<Saved> =
  | { readonly kind: 'new'; readonly record: GameRecord }
  /** It parts from a saved version, and is kept beside that. */
  | { readonly kind: 'fork'; readonly record: GameRecord; readonly saved: Saved }
  /** It has the `same` moves as a saved game, goes `further` or is `older`, and is merged into that. */
  | { readonly kind: Merged; readonly record: GameRecord; readonly saved: Saved };

type Merged = 'same' | 'further' | 'older';
const MERGED: Record<Exclude<Lead, 'fork'>, Merged> = {
  same: 'same',
  theirs: 'further',
  mine: 'older',
};

/**
 * It joins a saved version with the same moves, else one that it continues, else one that continues it.
 * Among several, the longest.
 */
export function arrive<Saved extends { record: GameRecord }>(
  incoming: GameRecord,
  sameId: readonly Saved[],
  mayContinue: (saved: Saved) => boolean = () => true,
): Arrival<Saved> {
  const versions = sameId
    .filter(({ record }) => areVersions(record, incoming))
    .sort((a, b) => historyOf(b.record).length - historyOf(a.record).length);
  for (const lead of ['same', 'theirs', 'mine'] as const) {
    const saved = versions.find(
      (each) =>
        whoLeads(null, each.record, incoming) === lead && (lead !== 'theirs' || mayContinue(each)),
    );
    if (!saved) continue;
    const { record } = merge(null, saved.record, incoming);
    // An older version has nothing to add but its notes.
    const kept = lead === 'mine' ? { ...saved.record, notes: record.notes } : record;
    return { kind: MERGED[lead], record: kept, saved };
  }
  const [saved] = versions;
  return saved ? { kind: 'fork', record: incoming, saved } : { kind: 'new', record: incoming };
}
