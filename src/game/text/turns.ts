import { Player } from '../player';
import { refuse, type Refusal } from '../result';
import { SWAP } from '../timeline';
import type { Written } from './play';

/* Holds how a text sets out its moves against whose moves they turned out to be. */

export type TurnFault = `text.${'turn' | 'by-player' | 'figure'}`;

function groupsOf(
  moves: readonly Written[],
  starts: (move: Written, last: Written) => boolean,
): Written[][] {
  const groups: Written[][] = [];
  moves.forEach((move, i) => {
    if (i === 0 || starts(move, moves[i - 1]!)) groups.push([]);
    groups.at(-1)!.push(move);
  });
  return groups;
}

const changesPlayer = (move: Written, last: Written) => move.player !== last.player;
const isJoined = ({ startsWord, word }: Written) => !startsWord || !!word.gap?.includes('-');
const turnsOf = (moves: readonly Written[]) => groupsOf(moves, changesPlayer);
const rowsOf = (moves: readonly Written[]) => groupsOf(moves, ({ row }) => !!row && !row.resumed);
const linesOf = (moves: readonly Written[]) =>
  groupsOf(moves, (move, last) => move.word.line !== last.word.line);
/** A word here is all that hyphens join. */
const wordsOf = (moves: readonly Written[]) => groupsOf(moves, (move) => !isJoined(move));

/** Whether every group has one size, apart from a shorter last one. */
const areEven = (sizes: number[], size = sizes[0]!) =>
  sizes.every((each, i) => each === size || (i === sizes.length - 1 && each < size));

/** Whether each group is one whole turn, or each is a pair of them. */
function followTurns(groups: Written[][]): boolean {
  const sizes = groups.map((group) => turnsOf(group).length);
  const areWhole = groups.every(
    ([first], i) => i === 0 || changesPlayer(first!, groups[i - 1]!.at(-1)!),
  );
  return areWhole && (areEven(sizes, 1) || areEven(sizes, 2));
}

const holdOneOrTwoMoves = (groups: Written[][]) =>
  [1, 2].some((size) =>
    areEven(
      groups.map(({ length }) => length),
      size,
    ),
  );

/** Whether there is a reason for where the rows end. */
export const rowsMakeSense = (moves: readonly Written[]): boolean =>
  followTurns(rowsOf(moves)) || holdOneOrTwoMoves(rowsOf(moves));

export const linesMakeSense = (moves: readonly Written[]): boolean =>
  linesOf(moves).length === 1 || followTurns(linesOf(moves)) || holdOneOrTwoMoves(linesOf(moves));

const hyphensFollowTurns = (moves: readonly Written[]) =>
  moves.every((move, i) => i === 0 || isJoined(move) !== changesPlayer(move, moves[i - 1]!));

/** How many signs there are that these moves were played by these rules. */
export const agreementOf = (moves: readonly Written[]): number =>
  Number(moves.some(isJoined) && hyphensFollowTurns(moves)) +
  Number(moves.some(({ row }) => row) && followTurns(rowsOf(moves)));

/** The first move that is under the other player's label. */
function mislabelled(moves: readonly Written[]): Written | undefined {
  const [first] = moves;
  // After a swap, a seat's name may stay with the seat or with the player.
  const swap = moves.findIndex(({ symbol }) => symbol === SWAP);
  return moves.find(({ word, player, seat }, i) => {
    if (word.label === undefined) return false;
    const namesOtherSeat = (swap < 0 || i < swap) && (word.seat ?? seat) !== seat;
    return namesOtherSeat || (word.label === first!.word.label) !== (player === first!.player);
  });
}

/** The first move that its row has no room for. A row holds a pair of turns at most, or else as many moves as any other. */
function overflowing(moves: readonly Written[]): Written | undefined {
  const early = moves.find(({ row, player }) => row?.resumed && player === Player.First);
  if (early || !moves[0]?.row) return early;
  const rows = rowsOf(moves);
  const gaps = new Set(
    moves.flatMap(({ word, row, startsWord }) => (row ? [] : startsWord ? word.gap : '')),
  );
  if (gaps.size < 2 && areEven(rows.map(({ length }) => length))) return undefined;
  const opener = moves[0].row.resumed ? Player.First : moves[0].player;
  return rows
    .flatMap((row) => turnsOf(row).slice(1))
    .find(([first]) => first!.player === opener)?.[0];
}

/** A word such as `2-1`, at either end of the text, whose hyphen is unlike the others and so may be a score's. */
function scoreAmong(moves: readonly Written[]): Written[] | undefined {
  const words = wordsOf(moves);
  const isPair = (word: Written[]) =>
    word.length === 2 && word.every(({ symbol, startsWord }) => startsWord && /\d/.test(symbol));
  if (words.length < 2 || hyphensFollowTurns(moves)) return undefined;
  const [first, last] = [words[0]!, words.at(-1)!];
  const isOdd = (word: Written[]) => {
    const others = words.filter((each) => each !== word);
    const areTurns = others.every((each) => turnsOf(each).length === 1);
    const hasHyphens = others.some(({ length }) => length > 1);
    return isPair(word) && !word[0]!.row && areTurns && (!hasHyphens || turnsOf(word).length > 1);
  };
  if (
    areEven(
      words.map(({ length }) => length),
      2,
    )
  )
    return undefined;
  const standsAlone = linesOf(moves)[0]!.length === 2;
  return [last, ...(standsAlone ? [first] : [])].find(isOdd);
}

/** Why moves that are legal may still not be what was meant, and how many come before that. */
export function checkTurns(
  moves: readonly Written[],
  isWhole: boolean,
): (Refusal<TurnFault> & { reached: number }) | undefined {
  const wrong = mislabelled(moves) ?? overflowing(moves);
  const score = isWhole ? scoreAmong(moves) : undefined;
  if (score && (!wrong || score.includes(wrong)))
    return {
      ...refuse('text.figure', { text: score.map(({ symbol }) => symbol).join('-') }),
      reached: moves.length,
    };
  if (!wrong) return undefined;
  const reached = moves.indexOf(wrong);
  return { ...refuse('text.turn', { number: reached + 1, symbol: wrong.symbol }), reached };
}
