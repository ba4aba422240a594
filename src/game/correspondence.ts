import { writeLink, type Link } from './link';
import { merge, sameStart, type Lead } from './merge';
import {
  isComputer,
  isTooLong,
  mapProfiles,
  MAX_NAME,
  opponentOf,
  personOf,
  profile,
  type Profiles,
} from './player';
import { hashText, randomId, seededRandom } from './random';
import { historyOf, timelineOf, type Game, type GameRecord } from './record';
import { rematchOf } from './rematch';
import { accept, refuse, type Result } from './result';
import { seal } from './seal';
import { outcomeOf } from './timeline';

/* Playing by link: what goes out to a friend, and what a link that comes in does to a game. */

/** The sealed query that shares a game. Unless it is for the friend, it opens as it stands here. */
export function queryFor(record: GameRecord, whom: 'friend' | 'me'): string {
  if (!record.remote) return seal(writeLink(record));
  const addressed = whom === 'friend' ? { near: opponentOf(record.near) } : { told: record.sent };
  return seal(writeLink({ ...record, ...addressed }));
}

/** The value of `sent` once a friend has this version. */
export const allSent = (game: Game): number => historyOf(game).length + 1;

/** How many of a game's last moves were made by the far player. */
export function lastTurnAway(game: Game): number {
  const { steps } = timelineOf(game);
  return steps.length - 1 - steps.findLastIndex(({ player }) => player === game.near);
}

/** A link's sender knows the game at least as far as their own last act. */
function knownToSender(link: Link): number {
  if (link.resigned === opponentOf(link.near)) return allSent(link);
  return 2 + timelineOf(link).steps.findLastIndex(({ player }) => player !== link.near);
}

/** Completes the record that was made from a link. A game with no part for me is one that I watch. */
export function arrive(record: GameRecord, link: Link): GameRecord {
  if (!link.remote) return { ...record, kind: historyOf(link) ? 'watched' : 'played' };
  const invited = link.told === undefined && lastTurnAway(link) === link.moves.length;
  return { ...record, sent: link.told ?? knownToSender(link), invited };
}

/** Joins a saved game with the version of it that has arrived. */
export function receive(
  saved: GameRecord,
  arrived: GameRecord,
): { lead: Lead; record: GameRecord } {
  const { lead, record } = merge(null, saved, arrived);
  const wasByLink = saved.remote || saved.sent > 0;
  const isMyOwn = arrived.remote && wasByLink && arrived.near !== saved.near;
  if (lead === 'mine' || (isMyOwn && lead === 'same')) return { lead, record: saved };
  if (!arrived.remote || record.players.some(isComputer)) return { lead, record };
  // My own link goes further than my game if it was sent from my other device.
  if (isMyOwn) return { lead, record: { ...record, sent: allSent(record) } };

  // People name themselves, unless they have been renamed here.
  const players = mapProfiles(record.players, (each, player) =>
    player === arrived.near || each.renamed > 0
      ? each
      : { ...each, name: arrived.players[player].name ?? each.name },
  );
  return { lead, record: { ...record, players, near: arrived.near, remote: true } };
}

/** A version that parts from a game by link is played from the same side as that game. */
export function forkOf({ near }: GameRecord, arrived: GameRecord): GameRecord {
  const sent = arrived.near === near ? arrived.sent : allSent(arrived);
  return { ...arrived, near, sent, remote: true, kind: 'played', invited: false };
}

/** The players of a game by link, once the one at this device has given a name. */
export function withOwnName(
  { players, near }: Game,
  typed: string,
): Result<Profiles, 'long-name' | 'same-name'> {
  const own = profile(typed);
  if (isTooLong(own.name)) return refuse('long-name', { max: MAX_NAME });
  if (own.name && personOf(own) === personOf(players[opponentOf(near)])) return refuse('same-name');
  return accept(
    mapProfiles(players, (each, player) => (player === near ? { ...each, name: own.name } : each)),
  );
}

/** The rematch of a game by link. Both devices work out the same one, so two taps make one game. */
export function sharedRematch(record: GameRecord): { id: string; game: Game } {
  const random = seededRandom(hashText(record.id));
  const outcome = outcomeOf(timelineOf(record), record.resigned);
  return { id: randomId(random), game: rematchOf(record, outcome, random) };
}

export const areVersions = (a: GameRecord, b: GameRecord): boolean =>
  a.id === b.id && sameStart(a, b);

/** How many moves all these versions of a game have in common. */
export function sharedMoves([first, ...others]: readonly Game[]): number {
  const parted = [...first!.moves].findIndex((move, i) =>
    others.some((each) => each.moves[i] !== move),
  );
  return parted < 0 ? first!.moves.length : parted;
}
