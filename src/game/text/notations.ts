import { otherSeat, pitCount, type Position, type Seat } from '../position';
import { MAX_MOVES, SWAP, type Choice } from '../timeline';
import type { Word } from './items';

/* The ways in which a word may name pits. */

export interface Notation {
  /** The symbols of a word, a move each. */
  split(word: string): string[];
  /** What a symbol names: a choice and, if the notation says, whose it is. */
  read(symbol: string): { choice: Choice; seat?: Seat };
  /** Whether each word must be one whole turn. */
  byTurns?: boolean;
}

const whole = (word: string) => [word];
const apart = (word: string) => [...word.slice(0, MAX_MOVES + 1)];
/** `04` is no pit, but two of them counted from 0. */
const fromOne = (symbol: string) => ({ choice: symbol.startsWith('0') ? NaN : Number(symbol) - 1 });

export const FROM_ZERO: Notation = {
  split: apart,
  read: (symbol) => ({ choice: Number(symbol) }),
  byTurns: true,
};

const isUpper = (text: string) => text === text.toUpperCase();
const indexOf = (letter: string) => parseInt(letter, 36) - 10;

function lettered(words: readonly Word[], pits: number, turn: Seat): Notation[] {
  const first = words.find(({ text }) => text !== SWAP)!.text[0]!;
  const byCase = (letter: string) => ({
    choice: indexOf(letter),
    seat: isUpper(letter) === isUpper(first) ? turn : otherSeat(turn),
  });
  const roundTheBoard = (letter: string) =>
    indexOf(letter) < pits
      ? { choice: indexOf(letter), seat: 0 }
      : { choice: indexOf(letter) - pits, seat: 1 };
  return [byCase, roundTheBoard].map((read) => ({ split: apart, read }));
}

/** Digits with no separator, perhaps wrapped over lines or set in groups. A swap or a mark parts nothing. */
const isRun = (words: readonly Word[]) =>
  words
    .map(({ gap, text }) => (gap === '' ? text : ` ${text}`))
    .join('')
    .split(' ')
    .slice(1, -1)
    .every((group) => group.length > 2 || group === SWAP);

/** Whether hyphens part all the turns on a line, or none. */
const isEvenlyParted = (words: readonly Word[]): boolean =>
  new Set(words.flatMap(({ gap }) => (gap === null || gap.includes('\n') ? [] : gap.includes('-'))))
    .size < 2;

/** The notations that these words may be in, the likeliest first. */
export function notationsOf(words: readonly Word[], { cells, turn }: Position): Notation[] {
  const pits = pitCount(cells);
  if (words.some(({ text }) => text !== SWAP && /\D/.test(text)))
    return lettered(words, pits, turn);
  const roundTheBoard = (symbol: string) =>
    Number(symbol) > pits + 1
      ? { choice: Number(symbol) - pits - 2, seat: 1 }
      : { ...fromOne(symbol), seat: 0 };
  const has = (test: (number: number, text: string) => boolean) =>
    words.some(({ text }) => test(Number(text), text));
  const hasLongWord = has((_, text) => text.length > 1);
  return [
    has((number) => number > pits + 1 && number <= 2 * pits + 1) && {
      split: whole,
      read: roundTheBoard,
    },
    { split: whole, read: fromOne },
    hasLongWord && isRun(words) && { split: apart, read: fromOne },
    hasLongWord && isEvenlyParted(words) && { split: apart, read: fromOne, byTurns: true },
    // Single digits that fail from 1 are sooner a slip than a count from 0, unless one of them is 0.
    (hasLongWord || has((number) => number === 0)) && isEvenlyParted(words) && FROM_ZERO,
  ].filter((notation) => notation !== false);
}
