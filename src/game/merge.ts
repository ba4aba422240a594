import { mergeStoredNotes } from './notes';
import { mapProfiles, Player } from './player';
import { historyOf, timelineOf, type Game, type GameRecord } from './record';

/** Whose moves stand when two versions of a game meet. In a fork, each has some of its own. */
export type Lead = 'same' | 'mine' | 'theirs' | 'fork';

/** Whether a player resigned while all that the other version adds was on its way to them. */
function resignedFirst(game: Game, other: Game): boolean {
  const { moves, resigned } = game;
  if (resigned === null || !other.moves.startsWith(moves)) return false;
  const crossed = timelineOf(other).steps.slice(moves.length);
  // If both resign at one point, both devices must still pick the same.
  if (crossed.length === 0) return resigned === Player.First;
  return crossed.every(({ player }) => player !== resigned);
}

export function whoLeads(base: Game | null, mine: Game, theirs: Game): Lead {
  const [ours, others] = [historyOf(mine), historyOf(theirs)];
  const shared = base && historyOf(base);
  if (ours === others) return 'same';
  // Only a base can tell a version that was taken back from one that is merely behind.
  if (others === shared) return 'mine';
  if (ours === shared || others.startsWith(ours)) return 'theirs';
  if (ours.startsWith(others) || (mine.remote && resignedFirst(mine, theirs))) return 'mine';
  return mine.remote && resignedFirst(theirs, mine) ? 'theirs' : 'fork';
}

const equal = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);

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
  const { moves, undone, resigned, updatedAt, order } = playedHere ? mine : theirs;

  const players = mapProfiles(mine.players, (own, player) => {
    const other = theirs.players[player];
    const before = base?.players[player] ?? { name: null, renamed: 0 };
    const untouched = own.name === before.name && own.renamed === before.renamed;
    const { name, renamed } = untouched || other.renamed > own.renamed ? other : own;
    return { ...own, name, renamed, helped: own.helped || other.helped };
  });
  const record = {
    ...mine,
    ...{ moves, undone, resigned, updatedAt, order, players },
    kind: mine.kind === (base?.kind ?? 'watched') ? theirs.kind : mine.kind,
    near: changed('near'),
    remote: changed('remote'),
    sent: Math.max(mine.sent, theirs.sent),
    series: changed('series'),
    notes: mergeStoredNotes({ ...mine, moves }, base?.notes ?? '', mine.notes, theirs.notes),
  };
  return { lead, record };
}

/** Whether two versions of a game say the same, however often each has been written. */
export const sameRecord = (a: GameRecord, b: GameRecord): boolean =>
  (Object.keys(a) as (keyof GameRecord)[]).every(
    (field) => field === 'revision' || equal(a[field], b[field]),
  );
