import type { OpponentId } from './opponents';

/** One of a game's two players, by the seat they started in. It follows them through a swap. */
export enum Player {
  First,
  Second,
}
export const PLAYERS = [Player.First, Player.Second] as const;

export const opponentOf = (player: Player): Player => 1 - player;

/** Something of each player's, the first player's first. */
export type Both<T> = readonly [T, T];

export const forBoth = <T>(make: (player: Player) => T): Both<T> => [
  make(Player.First),
  make(Player.Second),
];

export const MAX_NAME = 40;
export const SECRET_PATTERN = /^[\w-]{22}$/;

export type PersonId = string;

interface Seated {
  /** The name that came with the game, if any did. A person's own name is shown in its place. */
  readonly name: string | null;
  /** Whether a hint, an undo or analysis helped this player in this game. */
  readonly helped: boolean;
}

/** One of this device's people, playing on it. */
export interface Local extends Seated {
  readonly kind: 'person';
  readonly person: PersonId;
}

/** Nobody in particular: a visitor at the table, or a name in a game that was only watched. */
export interface Guest extends Seated {
  readonly kind: 'guest';
}

export interface Computer extends Seated {
  readonly kind: 'computer';
  readonly opponent: OpponentId;
}

/** Somebody on another device. `name` is what they call themselves. */
export interface Friend extends Seated {
  readonly kind: 'friend';
  /** Null until they are chosen or heard from. */
  readonly person: PersonId | null;
  /** How much of the game they have: 0 for nothing, 1 for the start, and one more for each move. */
  readonly knows: number;
  /** The tags by which this game's links tell its two players from anybody else. */
  readonly tag: string | null;
  readonly myTag: string | null;
  /** `host` began the game. A link only `assumed` which side is mine, until it is `taken` by a move. */
  readonly mySeat: 'host' | 'assumed' | 'taken';
  /** Whether they are making their moves on this device for now. */
  readonly visiting: boolean;
  /** The secret of a game that can be played through the relay. Its rematches keep it. */
  readonly live: string | null;
  /** Tells an invitation to somebody new from the others that are open. */
  readonly number: number;
}

/** Who plays a side. */
export type Participant = Local | Guest | Computer | Friend;
export type Participants = Both<Participant>;

/** Names that differ only in case or outer spaces are one name. */
export const nameKey = (name: string): string =>
  name.trim().normalize().replace(/[İı]/g, 'i').toLowerCase();

export const sameName = (a: string | null, b: string | null): boolean =>
  a !== null && b !== null && nameKey(a) === nameKey(b);

/** Counts characters, so that an emoji is one and not two. */
export const isTooLong = (name: string | null): boolean => [...(name ?? '')].length > MAX_NAME;

/** A name as somebody typed it. Links may have `Player 1` for a player with none. */
export const nameFrom = (typed: string): string | null =>
  /^(player [12])?$/i.test(typed.trim()) ? null : typed.trim();

export const guest = (name: string | null = null): Guest => ({
  kind: 'guest',
  name,
  helped: false,
});

export const computer = (opponent: OpponentId, name: string | null = null): Computer => ({
  kind: 'computer',
  opponent,
  name: name === 'Computer' ? null : name,
  helped: false,
});

/** A friend who is yet to hear of the game. */
export const invitee = (person: PersonId | null, myTag: string | null): Friend => ({
  kind: 'friend',
  name: null,
  helped: false,
  person,
  knows: 0,
  tag: null,
  myTag,
  mySeat: 'host',
  visiting: false,
  live: null,
  number: 1,
});

export const isComputer = (each: Participant): each is Computer => each.kind === 'computer';

export const personIdOf = (each: Participant): PersonId | null =>
  'person' in each ? each.person : null;

export const withHelp = (players: Participants, ...helped: Player[]): Participants =>
  forBoth((player) =>
    helped.includes(player) ? { ...players[player], helped: true } : players[player],
  );
