import { evenStart, leadOf, otherSeat, rowOf, type Position } from '../game/position';
import { DEFAULT_RULES } from '../game/rules';
import type { Board } from '../game/tactics';
import type { PieStage } from '../game/timeline';
import type { Value } from '../game/value';
import { variantOf } from '../game/variant';
import proven from './book.json';
import { realMove } from './real-game';

/** What the book says that a move nets of the stones in play. */
export interface BookMove {
  /** Bounds that `npm run book` proved. */
  readonly least?: number;
  readonly most?: number;
  /** A value that somebody else proved. */
  readonly published?: number;
}

export const PROVEN_RULE = 'capture-opposite';

/** The pits as the mover sees them. The stores only add to a value. */
export const bookKey = ({ cells, turn }: Position): string =>
  `${rowOf(cells, turn)} ${rowOf(cells, otherSeat(turn))}`;

/** A word to a pit: its exact value, the least that it nets after `>`, or `.` for nothing. */
const parseEntry = (entry: string): (BookMove | undefined)[] =>
  entry.split(' ').map((word) => {
    if (word === '.') return undefined;
    return word.startsWith('>')
      ? { least: Number(word.slice(1)) }
      : { least: Number(word), most: Number(word) };
  });

/** Mark Rawlings's values for South in the default game (2015): each first turn, and any best play on. */
const PUBLISHED: [moves: string, value: number][] = [
  ['123354163463', 2],
  ['134112361345', 2],
  ['14', 0],
  ['15', 0],
  ['16', 0],
  ['25431511432', 2],
  ['3', 0],
  ['4', 0],
  ['5', 0],
  ['63316461361', -2],
];

const published = new Map<string, BookMove[]>();
for (const [moves, value] of PUBLISHED) {
  let position = evenStart(DEFAULT_RULES);
  for (const pit of [...moves].map((digit) => Number(digit) - 1)) {
    const entry = published.get(bookKey(position)) ?? [];
    const net = (position.turn === 0 ? value : -value) - leadOf(position.cells, position.turn);
    entry[pit] = { published: Math.max(net, entry[pit]?.published ?? -Infinity) };
    published.set(bookKey(position), entry);
    position = variantOf(DEFAULT_RULES.rule).move(position, pit).after;
  }
}

/** By pit. Empty for a position that is not in the book. */
export function bookMoves({ variant, position }: Board): readonly (BookMove | undefined)[] {
  const { name } = variant.playedOut;
  if (name === DEFAULT_RULES.rule) return published.get(bookKey(position)) ?? [];
  const entry = name === PROVEN_RULE && (proven as Record<string, string>)[bookKey(position)];
  return entry ? parseEntry(entry) : [];
}

/** What the book says of a pit, in the game being played. */
export function bookValue(board: Board, pie: PieStage, pit: number): Value | undefined {
  const move = bookMoves(board)[pit];
  if (!move) return undefined;
  const { least = -Infinity, most = Infinity, published } = move;
  const lead = leadOf(board.position.cells, board.position.turn);
  return realMove(board, pie, {
    value: lead + (published ?? least),
    least: lead + least,
    most: lead + most,
    published: published !== undefined,
    line: [pit],
  });
}
