import type { Players } from '../game/player';

/** What to call the two players, by the seat they started in. */
export type Names = readonly [string, string];

export const SEAT_NAMES: Names = ['South', 'North'];

export const namesOf = ([first, second]: Players): Names => [first.name, second.name];

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufefc]/;

/** A name fit for a sentence: right-to-left text is fenced off, or it would reorder what follows. */
export const inSentence = (name: string): string =>
  RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
