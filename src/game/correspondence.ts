import { writeLink, type Link } from './link';
import { merge, type Lead } from './merge';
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
import { allSent, timelineOf, type Game, type GameRecord } from './record';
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
  if (!link.remote) return { ...record, kind: 'watched' };
  const invited = link.told === undefined && lastTurnAway(link) === link.moves.length;
  return { ...record, sent: link.told ?? knownToSender(link), invited };
}

/** Joins a saved game with the version of it that has arrived by `link`. */
export function receive(
  saved: GameRecord,
  arrived: GameRecord,
  link: Link,
): { lead: Lead; record: GameRecord } {
  const { lead, record } = merge(null, saved, arrived);
  const wasByLink = link.remote && (saved.remote || saved.sent > 0);
  const isMyOwn = wasByLink && link.near !== saved.near;
  const isOldNews = lead === 'same' && (isMyOwn || (wasByLink && !saved.remote));
  if (lead === 'mine' || isOldNews) return { lead, record: saved };
  if (!link.remote || record.players.some(isComputer)) return { lead, record };
  // My own link goes further than my game if it was sent from my other device.
  if (isMyOwn) return { lead, record: { ...record, sent: allSent(record) } };

  const [me, friend] = [record.players[link.near], link.players[opponentOf(link.near)]];
  const newSteps = timelineOf(link).steps.slice(saved.moves.length);
  const speaksForMe =
    link.told !== undefined || newSteps.some(({ player }) => player === link.near);
  // People name themselves, unless they have been renamed here.
  const isNews = lead === 'theirs' || record.players[opponentOf(link.near)].name === null;
  const name = isNews && personOf(friend) !== personOf(me) && friend.name;
  const players = mapProfiles(record.players, (each, player) => {
    if (player !== link.near) return { ...each, name: (each.renamed === 0 && name) || each.name };
    return speaksForMe ? each : { ...each, helped: saved.players[player].helped };
  });
  return { lead, record: { ...record, players, near: link.near, remote: true } };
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
