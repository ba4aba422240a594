import { SEATS, type Seat } from '../position';
import type { Tag } from '../tree';
import { MEANS_SEAT } from './vocabulary';

/** The seat that a label or a heading names. */
export type SeatFinder = (label: string) => Seat | undefined;

const LONGEST_LABEL = 100;

const wordsIn = (text: string): string[] =>
  text
    .slice(0, LONGEST_LABEL)
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? [];

/** A label names a seat by its word, or by sharing more of its player's name than of the other's. */
export function seatFinder(tags: readonly Tag[]): SeatFinder {
  const names = ['south', 'north'].map((seat) =>
    wordsIn(tags.find(([name]) => name.toLowerCase() === seat)?.[1] ?? ''),
  );
  return (label) => {
    const words = wordsIn(label);
    // An initial beside a name is that name's.
    const whole = words.filter((word) => word.length > 1 || words.length === 1);
    const weights = SEATS.map(
      (seat) =>
        2 * words.filter((word) => names[seat]!.includes(word)).length +
        Number(whole.some(MEANS_SEAT[seat]!)) +
        Number(words.length > 0 && String(words) === String(names[seat])),
    );
    return SEATS.find((seat) => weights[seat]! > weights[1 - seat]!);
  };
}
