/** One of a game's two players, by the seat they started in. It follows them through a swap. */
export enum Player {
  First,
  Second,
}
export const PLAYERS = [Player.First, Player.Second] as const;

export const opponentOf = (player: Player): Player => 1 - player;

export const LEVELS = { min: 1, max: 6 } as const;
export const MAX_NAME = 40;

/** Who a player is in one game. */
export interface Profile {
  /** Null for a player who was given no name. */
  readonly name: string | null;
  /** The `order` of the rename that gave this name, or 0. The later of two names stands. */
  readonly renamed: number;
  /** The computer's level, or null for a person. */
  readonly level: number | null;
  /** Whether a hint, an undo or analysis helped this player in this game. */
  readonly helped: boolean;
}

export type Profiles = readonly [Profile, Profile];

/** Names that differ only in case or outer spaces are one person. */
export const personKey = (name: string): string =>
  name.trim().normalize().replace(/[İı]/g, 'i').toLowerCase();

/** Links and records of format 1 wrote these for a player with no name. */
const STAND_INS = { person: /^player [12]$/i, computer: /^Computer$/ };

export function profile(typed: string, level: number | null = null): Profile {
  const name = typed.trim();
  const unnamed = name === '' || STAND_INS[level === null ? 'person' : 'computer'].test(name);
  return { name: unnamed ? null : name, renamed: 0, level, helped: false };
}

export const isComputer = ({ level }: Profile): boolean => level !== null;

/** Counts characters, so that an emoji is one and not two. */
export const isTooLong = (name: string | null): boolean => [...(name ?? '')].length > MAX_NAME;

/** The key of the person behind a profile, unless it is the computer's or has no name. */
export const personOf = ({ name, level }: Profile): string | null =>
  name === null || level !== null ? null : personKey(name);

export const mapProfiles = (
  [first, second]: Profiles,
  change: (profile: Profile, player: Player) => Profile,
): Profiles => [change(first, Player.First), change(second, Player.Second)];

export const withHelp = (players: Profiles, ...helped: Player[]): Profiles =>
  mapProfiles(players, (each, player) =>
    helped.includes(player) ? { ...each, helped: true } : each,
  );
