import type { Seat } from './position';

export interface Player {
  readonly name: string;
  /** The computer's level, or null for a person. */
  readonly level: number | null;
  /** Whether a hint or undo helped this player in this game. */
  readonly helped: boolean;
}

/** Two players, by the seat they started in. */
export type Players = readonly [Player, Player];

export const DEFAULT_NAMES = ['Player 1', 'Player 2'] as const;
export const COMPUTER_NAME = 'Computer';

export const person = (name: string, seat: Seat): Player => ({
  name: name.trim() || DEFAULT_NAMES[seat],
  level: null,
  helped: false,
});

export const computer = (level: number, name = ''): Player => ({
  name: name.trim() || COMPUTER_NAME,
  level,
  helped: false,
});

export const isComputer = (player: Player): boolean => player.level !== null;

/** Names that differ only in case or outer spaces are one person. */
export const personKey = (name: string): string => name.trim().normalize().toLowerCase();

/** The default names are nobody in particular. */
export const isNobody = (name: string): boolean =>
  DEFAULT_NAMES.some((nobody) => personKey(nobody) === personKey(name));

/** Counts characters, so that an emoji is one and not two. */
export const nameLength = (name: string): number => [...name].length;

export const mapPlayers = (
  [first, second]: Players,
  change: (player: Player, seat: Seat) => Player,
): Players => [change(first, 0), change(second, 1)];

/** Each person once, as first written, leaving out the default names. */
export function distinctPeople(names: readonly string[]): string[] {
  const people = new Map<string, string>();
  for (const name of new Set(names)) {
    if (!isNobody(name) && !people.has(personKey(name))) people.set(personKey(name), name);
  }
  return [...people.values()];
}
