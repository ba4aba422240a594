import { evenStart, leadOf, otherSeat, rowOf, type Position } from '../game/position';
import { DEFAULT_RULES } from '../game/rules';
import type { Board } from '../game/tactics';
import type { PieStage } from '../game/timeline';
import type { Value } from '../game/value';
import { variantOf } from '../game/variant';
import kalahBook from './kalah-book.json';
import mancalaBook from './mancala-book.json';
import { realMove } from './real-game';

/** What the book says that a move nets of the stones in play. */
export interface BookMove {
  /** Bounds that this engine proved. */
  readonly least?: number;
  readonly most?: number;
  /** A value that somebody else proved. */
  readonly published?: number;
}

type Entry = (BookMove | undefined)[];

export const MANCALA_RULE = 'capture-opposite';

/** The pits as the mover sees them. The stores only add to a value. */
export const bookKey = ({ cells, turn }: Position): string =>
  `${rowOf(cells, turn)} ${rowOf(cells, otherSeat(turn))}`;

/** A word to a pit: its exact value, the least that it nets after `>`, the most after `<`, or `.` for nothing. */
const parseEntry = (entry: string): Entry =>
  entry.split(' ').map((word) => {
    if (word === '.') return undefined;
    if (word.startsWith('>')) return { least: Number(word.slice(1)) };
    if (word.startsWith('<')) return { most: Number(word.slice(1)) };
    return { least: Number(word), most: Number(word) };
  });

/** Mark Rawlings's values for South in the default game (2015): each first turn, and any best play on. */
export const PUBLISHED: [moves: string, value: number][] = [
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

/** The default game's book names a position by the moves that lead to it, which takes far fewer bytes. */
function readKalahBook(): Map<string, Entry> {
  const variant = variantOf(DEFAULT_RULES.rule);
  const positions = new Map([['', evenStart(DEFAULT_RULES)]]);
  function positionAfter(path: string): Position {
    if (!positions.has(path))
      positions.set(
        path,
        variant.move(positionAfter(path.slice(0, -1)), Number(path.at(-1)) - 1).after,
      );
    return positions.get(path)!;
  }

  const book = new Map<string, Entry>();
  for (const [path, entry] of Object.entries<string>(kalahBook))
    book.set(bookKey(positionAfter(path)), parseEntry(entry));
  for (const [moves, value] of PUBLISHED) {
    for (const [played, digit] of [...moves].entries()) {
      const position = positionAfter(moves.slice(0, played));
      const [entry, pit] = [book.get(bookKey(position)) ?? [], Number(digit) - 1];
      const net = (position.turn === 0 ? value : -value) - leadOf(position.cells, position.turn);
      entry[pit] = { ...entry[pit], published: Math.max(net, entry[pit]?.published ?? -Infinity) };
      book.set(bookKey(position), entry);
    }
  }
  return book;
}

let kalah: Map<string, Entry> | undefined;

/** By pit. Empty for a position that is not in the book. */
export function bookMoves({ variant, position }: Board): Readonly<Entry> {
  const { name } = variant.playedOut;
  if (name === DEFAULT_RULES.rule) return (kalah ??= readKalahBook()).get(bookKey(position)) ?? [];
  const entry = name === MANCALA_RULE && (mancalaBook as Record<string, string>)[bookKey(position)];
  return entry ? parseEntry(entry) : [];
}

/** A pit's value in the game being played, where the book has a figure for it and not only a bound. */
export function bookValue(board: Board, pie: PieStage, pit: number): Value | undefined {
  const { least = -Infinity, most = Infinity, published } = bookMoves(board)[pit] ?? {};
  if (least < most && published === undefined) return undefined;
  const lead = leadOf(board.position.cells, board.position.turn);
  return realMove(board, pie, {
    value: lead + (published ?? least),
    least: lead + least,
    most: lead + most,
    published: published !== undefined,
    line: [pit],
  });
}
