import { evenStart, leadOf, otherSeat, rowOf, type Position } from '../game/position';
import { DEFAULT_GAME, timelineOf } from '../game/record';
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
  [rowOf(cells, turn), rowOf(cells, otherSeat(turn))].join(' ');

/** A word to a pit: its exact value, the least that it nets after `>`, the most after `<`, or `.` for nothing. */
const parseEntry = (entry?: string): Entry =>
  (entry?.split(' ') ?? []).map((word) => {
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

const positionAfter = (path: string): Position =>
  timelineOf({ ...DEFAULT_GAME, moves: path }).position;

/** By position and pit, what the published lines net. */
function readPublished(): Map<string, number[]> {
  const published = new Map<string, number[]>();
  for (const [moves, value] of PUBLISHED) {
    for (const [played, digit] of [...moves].entries()) {
      const position = positionAfter(moves.slice(0, played));
      const [nets, pit] = [published.get(bookKey(position)) ?? [], Number(digit) - 1];
      const net = (position.turn === 0 ? value : -value) - leadOf(position.cells, position.turn);
      nets[pit] = Math.max(net, nets[pit] ?? -Infinity);
      published.set(bookKey(position), nets);
    }
  }
  return published;
}

/** Its file names a position by the moves that lead to it, which takes far fewer bytes. Entries stay as text, to spare memory. */
function readKalahBook() {
  const variant = variantOf(DEFAULT_RULES.rule);
  const entries: Record<string, string> = kalahBook;
  const proven = new Map<string, string>();
  function read(path: string, position: Position) {
    proven.set(bookKey(position), entries[path]!);
    for (const pit of variant.legalPits(position))
      if (path + (pit + 1) in entries) read(path + (pit + 1), variant.move(position, pit).after);
  }
  read('', evenStart(DEFAULT_RULES));
  return { proven, published: readPublished() };
}

let kalah: ReturnType<typeof readKalahBook> | undefined;

/** By pit. Empty for a position that is not in the book. */
export function bookMoves({ variant, position }: Board): Readonly<Entry> {
  const [{ name }, key] = [variant.playedOut, bookKey(position)];
  if (name === MANCALA_RULE) return parseEntry((mancalaBook as Record<string, string>)[key]);
  if (name !== DEFAULT_RULES.rule) return [];
  kalah ??= readKalahBook();
  const entry = parseEntry(kalah.proven.get(key));
  kalah.published
    .get(key)
    ?.forEach((published, pit) => (entry[pit] = { ...entry[pit], published }));
  return entry;
}

/** A pit's value in the game being played, where the book has a figure for it or proves who wins. */
export function bookValue(board: Board, pie: PieStage, pit: number): Value | undefined {
  const { least = -Infinity, most = Infinity, published } = bookMoves(board)[pit] ?? {};
  const lead = leadOf(board.position.cells, board.position.turn);
  const bound = lead + most < 0 ? most : lead + least > 0 || least === most ? least : undefined;
  const figure = published ?? bound;
  if (figure === undefined) return undefined;
  return realMove(board, pie, {
    value: lead + figure,
    least: lead + least,
    most: lead + most,
    published: published !== undefined,
    line: [pit],
  });
}
