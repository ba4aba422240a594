import { arrive, type Arrival } from './arrival';
import { writeLink, type Address, type Link } from './link';
import type { Directory } from './people';
import {
  forBoth,
  guest,
  invitee,
  isComputer,
  opponentOf,
  personIdOf,
  sameName,
  type Friend,
  type Local,
  type Participant,
  type PersonId,
  type Player,
} from './player';
import { amongGuests } from './guests';
import { allSent, friendIn, timelineOf, withFriend, type Game, type GameRecord } from './record';
import { seal } from './seal';

/* Playing by link: what goes out to a friend, and what a link that comes in does to a game. */

/** Older records do not say whether a friend's name is their own, but the friend's links do. */
function ownNameOf({ name, person }: Friend, people: Directory): string | null {
  return sameName(name, people.find(person)?.ownName ?? null) ? name : null;
}

/** The sealed query that shares a game. Unless it is for the friend, it opens as it stands here. */
export function queryFor(record: GameRecord, whom: 'friend' | 'me', people: Directory): string {
  const friend = friendIn(record);
  const named = amongGuests(record, people).players;
  const me = friend ? opponentOf(friend.player) : record.near;
  const players = forBoth((player) => {
    // My name for a friend stays on this device, and a link with one name twice would be refused.
    const name = player === friend?.player ? ownNameOf(friend, people) : named[player].name;
    const isTaken = player !== me && !isComputer(named[player]) && sameName(name, named[me].name);
    return { ...named[player], name: isTaken ? null : name };
  });
  if (!friend || friend.visiting) return seal(writeLink({ ...record, players }));
  const tags = forBoth((player) => (player === me ? friend.myTag : friend.tag));
  // A finished game is shown round, and its secret would open its rematches.
  const live = record.forfeit || timelineOf(record).over ? null : friend.live;
  const to: Address =
    whom === 'me'
      ? { side: me, sent: friend.knows, tags, live }
      : { side: friend.player, sent: null, tags, live };
  return seal(writeLink({ ...record, players, to }));
}

/** How many of a game's last moves were made by the other player than `me`. */
export function lastTurnAgainst(game: Game, me: Player): number {
  const { steps } = timelineOf(game);
  return steps.length - 1 - steps.findLastIndex(({ player }) => player === me);
}

/** What a link says of one of its players. */
export interface Introduction {
  readonly name: string | null;
  readonly tag: string | null;
}

/** The device's people, as a link needs them. */
export interface Host {
  /** Whose tag this is, among those who play on this device. */
  ownerOf(tag: string | null): PersonId | undefined;
  /** The one who takes a seat that a link offers, and their own tag. */
  seat(offered: Introduction): { me: Local; tag: string | null };
  /** The friend whom a link comes from, who is added if they are new. `expected` is whom the game has. */
  meet(heard: Introduction, expected: PersonId | null): PersonId;
  /** Takes back a friend who was added for this game by mistake. */
  forget(id: PersonId | null): void;
  readonly currentId: PersonId;
}

type Addressed = Link & { readonly to: Address };

const introduce = ({ players, to }: Addressed, player: Player): Introduction => ({
  name: players[player].name,
  tag: to.tags[player],
});

/** A link's sender knows the game at least as far as their own last act. */
function knownToFriend(link: Addressed, me: Player): number {
  if (me !== link.to.side) return allSent(link);
  if (link.to.sent !== null) return link.to.sent;
  if (link.forfeit?.loser === opponentOf(me)) return allSent(link);
  return 2 + timelineOf(link).steps.findLastIndex(({ player }) => player !== me);
}

/** The link's game with `me` on one side, and on the other a friend who is not yet anybody here. */
function seenFrom(record: GameRecord, link: Addressed, me: Player): GameRecord {
  const other = opponentOf(me);
  const friend: Friend = {
    ...invitee(null, link.to.tags[me]),
    ...introduce(link, other),
    helped: record.players[other].helped,
    knows: knownToFriend(link, me),
    mySeat: link.to.sent === null ? 'assumed' : 'taken',
    live: link.to.live,
  };
  const players = forBoth((player) => (player === me ? record.players[me] : friend));
  return { ...record, players, near: me, kind: 'played' };
}

/** Puts this device's people into a game that `seenFrom` gave. `mine` keeps the seat if it has it already. */
function withPeople(
  record: GameRecord,
  host: Host,
  mine?: Participant,
  expected?: PersonId | null,
) {
  const friend = friendIn(record)!;
  const { name, helped } = record.players[opponentOf(friend.player)];
  const offered = host.seat({ name, tag: friend.myTag });
  const me = { ...(mine?.kind === 'person' ? mine : offered.me), helped };
  const players = forBoth((player) => (player === friend.player ? record.players[player] : me));
  return withFriend(
    { ...record, players },
    { person: host.meet(friend, expected ?? null), myTag: friend.myTag ?? offered.tag },
  );
}

/** The game with me on the side that the friend had. */
export function withSidesChanged(record: GameRecord, host: Host, link?: Addressed): GameRecord {
  const friend = friendIn(record)!;
  const mine = record.players[opponentOf(friend.player)];
  const theirTag = host.ownerOf(friend.myTag) ? null : friend.myTag;
  const tags = forBoth((player) => (player === friend.player ? friend.tag : theirTag));
  const players = forBoth((player) => ({
    ...guest(record.players[player].name),
    helped: record.players[player].helped,
  }));
  const told = link ?? {
    ...record,
    players,
    to: { side: friend.player, sent: friend.knows, tags, live: friend.live },
  };
  host.forget(friend.person);
  const turned = seenFrom({ ...record, players }, told, friend.player);
  const seated = withPeople(turned, host, { ...mine, name: friend.name });
  return link ? seated : withFriend(seated, { mySeat: 'taken' });
}

/** Links with no tags tell two friends apart only by their names, and only as each first answers. */
function isFromAnotherFriend(link: Addressed, { record }: { record: GameRecord }): boolean {
  const friend = friendIn(record);
  const { name, tag } = introduce(link, opponentOf(link.to.side));
  if (friend?.player !== opponentOf(link.to.side) || (tag !== null && friend.tag !== null))
    return false;
  // Until they answer, a friend in an older record goes by whatever I typed for them.
  const hasAnswered = timelineOf(record).steps.some(({ player }) => player === friend.player);
  return hasAnswered && name !== null && friend.name !== null && !sameName(name, friend.name);
}

function isFirstAnswer(link: Addressed): boolean {
  const { steps } = timelineOf(link);
  const first = steps.findIndex(({ player }) => player !== link.to.side);
  return first < 0 || steps.length - first === lastTurnAgainst(link, link.to.side);
}

export type Received<Saved> = Arrival<Saved> & {
  /** Whether the link leaves it in doubt which of the two players is at this device. */
  readonly doubtsSide?: boolean;
};

/**
 * What a link does to the saved games with its id. `created` is a new record of the link's game, and
 * `previous` the game whose rematch it is.
 */
export function receive<Saved extends { record: GameRecord }>(
  link: Link,
  created: GameRecord,
  sameId: readonly Saved[],
  host: Host,
  previous?: GameRecord,
): Received<Saved> {
  const { to } = link;
  if (!to) return asFork(arrive({ ...created, kind: 'watched' }, sameId), null);
  const addressed = { ...link, to };
  const known = sameId.filter((saved) => !isFromAnotherFriend(addressed, saved));
  const candidates = known.length > 0 || isFirstAnswer(addressed) ? known : sameId;
  const arrival = arrive(seenFrom(created, addressed, to.side), candidates);

  if (arrival.kind === 'new') {
    const invited = sameId.find(({ record }) => friendIn(record)?.mySeat === 'host')?.record;
    return asNew(addressed, created, host, previous, invited);
  }
  if (arrival.kind !== 'fork') return { ...arrival, ...joined(arrival, addressed, host) };
  return friendIn(arrival.saved.record)
    ? asFork(arrival, addressed)
    : { ...arrival, record: withPeople(arrival.record, host) };
}

function asNew(
  link: Addressed,
  created: GameRecord,
  host: Host,
  previous?: GameRecord,
  invited?: GameRecord,
): Received<never> {
  const { side, sent, tags } = link.to;
  const owners = forBoth((player) => host.ownerOf(tags[player]));
  const isMyOwn = !owners[side] && owners[opponentOf(side)] === host.currentId;
  const me = isMyOwn ? opponentOf(side) : side;
  const mine = (previous ?? invited)?.players.find(({ kind }) => kind === 'person');
  const expected = previous && friendIn(previous)?.person;
  const record = withPeople(seenFrom(created, link, me), host, mine, expected);
  if (owners[me] || invited) {
    // Only the first friend to answer an invitation plays it live.
    const seated = previous ? {} : ({ mySeat: 'taken', ...(invited && { live: null }) } as const);
    return { kind: 'new', record: withFriend(record, seated) };
  }
  const isMidGame = lastTurnAgainst(link, me) < link.moves.length;
  return { kind: 'new', record, doubtsSide: sent === null && isMidGame };
}

/** A version that parts from a game by link is played by the same two, from the same sides. */
function asFork<Saved extends { record: GameRecord }>(
  arrival: Arrival<Saved>,
  link: Addressed | null,
): Arrival<Saved> {
  const friend = arrival.kind === 'fork' && friendIn(arrival.saved.record);
  if (!friend) return arrival;
  const { players, near } = arrival.saved.record;
  const { record } = arrival;
  const knows = link ? knownToFriend(link, opponentOf(friend.player)) : allSent(record);
  const seated = forBoth((each) => ({ ...players[each], helped: record.players[each].helped }));
  const fork = { ...record, players: seated, near, kind: 'played' } as const;
  return { ...arrival, record: withFriend(fork, { knows, visiting: false }) };
}

/** What a link changes, besides the moves, in the saved game that it has been merged with. */
function joined(
  {
    kind,
    record,
    saved: { record: base },
  }: Exclude<Arrival<{ record: GameRecord }>, { kind: 'new' }>,
  link: Addressed,
  host: Host,
): { record: GameRecord; doubtsSide?: boolean } {
  const { side, sent, tags } = link.to;
  const friend = friendIn(base);
  if (base.players.some(isComputer))
    return { record: { ...record, players: base.players, kind: base.kind } };
  if (!friend) {
    if (kind === 'older') return { record };
    const expected = personIdOf(base.players[opponentOf(side)]);
    return { record: withPeople(seenFrom(record, link, side), host, base.players[side], expected) };
  }

  if (side === friend.player) {
    // Either it is my own link, or I have been sitting on the wrong side.
    const isMyOwn = host.ownerOf(tags[opponentOf(side)]) !== undefined;
    const mends = sent !== null || (friend.mySeat === 'assumed' && tags.some(Boolean));
    if (!isMyOwn && mends) return { record: withSidesChanged(record, host, link) };
    const followed = kind === 'further' ? withFriend(record, { knows: allSent(record) }) : base;
    return { record: followed, doubtsSide: !isMyOwn && friend.mySeat === 'assumed' };
  }
  // A friend who joins live may say who they are before my first turn has reached them.
  const isIntroduction = friend.tag === null && tags[friend.player] !== null;
  if ((kind === 'older' && !isIntroduction) || (kind !== 'further' && friend.visiting))
    return { record: base };
  // An invitation that the wrong person opened goes to whoever opens it next, until somebody moves.
  if (
    kind === 'same' &&
    friend.mySeat === 'assumed' &&
    tags[side] === null &&
    base.moves.length === lastTurnAgainst(base, side)
  )
    return {
      record: withPeople(
        seenFrom({ ...record, players: link.players }, link, side),
        host,
        undefined,
        friend.person,
      ),
    };

  const said = introduce(link, friend.player);
  const name = kind === 'further' ? (said.name ?? friend.name) : (friend.name ?? said.name);
  const heard = { name, tag: friend.tag ?? said.tag };
  const newSteps = timelineOf(link).steps.slice(base.moves.length);
  // A friend's link repeats what I told it of myself, and cannot add to that.
  const speaksForMe = sent !== null || newSteps.some(({ player }) => player === side);
  const players = forBoth((each) => (each === side && !speaksForMe ? base : record).players[each]);
  const isNews = kind === 'further' || heard.name !== friend.name || heard.tag !== friend.tag;
  return {
    record: withFriend(
      { ...record, players, near: side },
      {
        ...heard,
        person: isNews ? host.meet(heard, friend.person) : friend.person,
        visiting: false,
        ...(sent !== null && friend.mySeat === 'assumed' && { mySeat: 'taken' }),
      },
    ),
  };
}
