import { mergeStoredNotes } from './notes';
import { forBoth, Player, type Participant } from './player';
import { historyOf, isByLink, timelineOf, type Game, type GameRecord } from './record';

/** Whose moves stand when two versions of a game meet. In a fork, each has some of its own. */
export type Lead = 'same' | 'mine' | 'theirs' | 'fork';

/** Whether a player resigned while all that the other version adds was on its way to them. */
function resignedFirst(game: Game, other: Game): boolean {
  const { moves, forfeit } = game;
  if (!forfeit || !other.moves.startsWith(moves)) return false;
  const crossed = timelineOf(other).steps.slice(moves.length);
  // If both resign at one point, both devices must still pick the same.
  if (crossed.length === 0) return forfeit.loser === Player.First;
  return crossed.every(({ player }) => player !== forfeit.loser);
}

export function whoLeads(base: Game | null, mine: Game, theirs: Game): Lead {
  const [ours, others] = [historyOf(mine), historyOf(theirs)];
  const shared = base && historyOf(base);
  if (ours === others) return 'same';
  // Only a base can tell a version that was taken back from one that is merely behind.
  if (others === shared) return 'mine';
  if (ours === shared || others.startsWith(ours)) return 'theirs';
  if (ours.startsWith(others) || (isByLink(mine) && resignedFirst(mine, theirs))) return 'mine';
  return isByLink(mine) && resignedFirst(theirs, mine) ? 'theirs' : 'fork';
}

const equal = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);

/** A player is helped if either version says so, and a friend knows the more of what the two have told them. Any other field takes whichever side changed it. */
function mergeSeat(
  base: Participant | undefined,
  mine: Participant,
  theirs: Participant,
): Participant {
  const helped = mine.helped || theirs.helped;
  const changed = Object.entries(mine).filter(
    ([field, value]) => value !== (Object(base)[field] ?? null),
  );
  if (mine.kind !== theirs.kind) return { ...(mine.kind === base?.kind ? theirs : mine), helped };
  const merged = { ...theirs, ...Object.fromEntries(changed), helped } as Participant;
  const isNews = theirs.kind === 'friend' && theirs.knows !== Object(base).knows;
  return isNews && merged.kind === 'friend'
    ? { ...merged, knows: Math.max(merged.knows, theirs.knows) }
    : merged;
}

/**
 * Joins two versions of a game, for tabs, links and imports alike. `base` is the version that mine
 * was made from, if that is known. A fork takes their moves, and the caller may keep mine apart.
 */
export function merge(
  base: GameRecord | null,
  mine: GameRecord,
  theirs: GameRecord,
): { lead: Lead; record: GameRecord } {
  const lead = whoLeads(base, mine, theirs);
  const changed = <Field extends keyof GameRecord>(field: Field) =>
    (base && equal(mine[field], base[field]) ? theirs : mine)[field];
  const playedHere = lead === 'same' ? mine.order !== base?.order : lead === 'mine';
  const { moves, undone, forfeit, updatedAt, order } = playedHere ? mine : theirs;

  // A game that was only watched has no people of its own yet, so it takes the other's.
  const isClaimed = mine.kind === 'watched' && theirs.kind === 'played';
  const before = isClaimed ? mine : base;
  const players = forBoth((each) =>
    mergeSeat(before?.players[each], mine.players[each], theirs.players[each]),
  );
  const record = {
    ...mine,
    ...{ moves, undone, forfeit, updatedAt, order, players },
    kind: isClaimed ? theirs.kind : mine.kind,
    near: changed('near'),
    match: changed('match'),
    clock: !base && lead === 'theirs' ? theirs.clock : changed('clock'),
    notes: mergeStoredNotes({ ...mine, moves }, base?.notes ?? '', mine.notes, theirs.notes),
  };
  return { lead, record };
}

/** Whether two versions of a game say the same, however often each has been written. */
export const sameRecord = (a: GameRecord, b: GameRecord): boolean =>
  (Object.keys(a) as (keyof GameRecord)[]).every(
    (field) => field === 'revision' || equal(a[field], b[field]),
  );
