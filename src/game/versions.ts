import { whoLeads, type Lead } from './merge';
import { samePosition } from './position';
import { historyOf, type Game, type GameRecord } from './record';

/* Telling which saved games are versions of one game. */

/** A link has no kind. */
type Version = Game & Partial<Pick<GameRecord, 'kind'>>;

/** The stones a pit only describe the start, which is compared itself. */
export const sameStart = (a: Game, b: Game): boolean =>
  a.rules.rule === b.rules.rule && a.rules.pie === b.rules.pie && samePosition(a.start, b.start);

const isStudy = ({ kind }: Version) => kind === 'study';

/**
 * Which of the saved games with its id a link or an imported game is a version of: one with the same
 * moves, else one that it continues, else one that continues it. Among several, the longest.
 */
export function findVersion<Saved extends { record: Version }>(
  incoming: Version,
  sameId: readonly Saved[],
  mayContinue: (saved: Saved) => boolean = () => true,
): Saved | undefined {
  const rivals = sameId
    .filter(({ record }) => sameStart(record, incoming) && isStudy(record) === isStudy(incoming))
    .sort((a, b) => historyOf(b.record).length - historyOf(a.record).length);
  const where = (lead: Lead) =>
    rivals.filter(({ record }) => whoLeads(null, record, incoming) === lead);
  return where('same')[0] ?? where('theirs').find(mayContinue) ?? where('mine')[0];
}

export const areVersions = (a: GameRecord, b: GameRecord): boolean =>
  a.id === b.id && sameStart(a, b) && isStudy(a) === isStudy(b);

/** How many moves all these versions of a game have in common. */
export function sharedMoves([first, ...others]: readonly Game[]): number {
  const parted = [...first!.moves].findIndex((move, i) =>
    others.some((each) => each.moves[i] !== move),
  );
  return parted < 0 ? first!.moves.length : parted;
}
