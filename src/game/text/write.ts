import { isComputer, Player, PLAYERS } from '../player';
import { computerIn, type Game } from '../record';
import { DEFAULT_RULES, originOf } from '../rules';
import { begin, SWAP } from '../timeline';
import { EMPTY_TREE, sheetOf, type Notes, type Sheet, type Tree, type Turn } from '../tree';
import { isOversize, OVERSIZE_TAG } from './limits';

/* Game text is the same in every language. */

const SEATS = ['South', 'North'] as const;
const WIDTH = 80;

const braced = (comment: string) => `{${comment.replace(/[\\}]/g, '\\$&')}}`;

const LONGEST_TITLE = 60;

/** A study goes by the first line of the comment before its moves. */
export function titleOf(notes: string): string {
  const [, comment = ''] = /^\{((?:[^\\}\n]|\\.)*)/.exec(notes) ?? [];
  return [...comment.replace(/\\(.)/g, '$1')].slice(0, LONGEST_TITLE).join('');
}

/** A turn is one word, unless a comment falls in the middle of it. */
function wordsOfTurn({ moves }: Turn): string[] {
  const words = [''];
  moves.forEach(({ path, comment }, i) => {
    const move = path.endsWith(SWAP) ? 'swap' : path.slice(-1);
    words[words.length - 1] += i < moves.length - 1 ? `${move}-` : move;
    if (comment) words.push(braced(comment), '');
  });
  return words.filter(Boolean);
}

function wordsOf(line: readonly Turn[]): string[] {
  return line.flatMap((turn, i) => {
    const isResumed = i === 0 || line[i - 1]!.variations.length > 0;
    const number =
      turn.player === Player.First ? `${turn.number}. ` : isResumed ? `${turn.number}... ` : '';
    const [first, ...rest] = wordsOfTurn(turn);
    return [number + first, ...rest, ...turn.variations.flatMap(bracketed)];
  });
}

function bracketed(variation: readonly Turn[]): string[] {
  const words = wordsOf(variation);
  words[0] = `(${words[0]}`;
  words[words.length - 1] += ')';
  return words;
}

/** A variation replaces the turn before it, so a line that goes on from the end repeats that turn. */
function wordsOfSheet({ turns, sequels }: Sheet): string[] {
  const last = turns.at(-1);
  const repeated = last && {
    ...last,
    moves: last.moves.map(({ path }) => ({ path, comment: '' })),
    variations: [],
  };
  const variations = sequels.map((line) =>
    repeated && repeated.player !== line[0]!.player ? [repeated, ...line] : line,
  );
  return [...wordsOf(turns), ...variations.flatMap(bracketed)];
}

/** Numbered pairs of turns, with comments and variations. */
export function writeMoves(
  { rules, start, moves }: Game,
  tree: Tree = EMPTY_TREE,
  width = Infinity,
): string {
  const { comment } = tree.get('')!;
  const lines = [''];
  for (const word of [
    ...(comment ? [braced(comment)] : []),
    ...wordsOfSheet(sheetOf(tree, begin(rules, start), moves)),
  ]) {
    const last = lines.at(-1)!;
    if (last !== '' && last.length + word.length >= width) lines.push(word);
    else lines[lines.length - 1] = last === '' ? word : `${last} ${word}`;
  }
  return lines.join('\n');
}

/** A tag stays on one line, and holds nothing that an editor or a file's encoding would change. */
const escaped = (value: string) =>
  value
    .replace(/[\\"]/g, '\\$&')
    .replace(
      /[\p{Cc}\p{Zl}\p{Zp}\ufffd]/gu,
      (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );

export function writeText(game: Game, notes?: Notes): string {
  const { rules, start, players, forfeit } = game;
  const computer = PLAYERS.find((player) => isComputer(players[player]));
  const nameOf = (player: Player) => players[player].name ?? (player === computer && 'Computer');
  const tags = {
    South: nameOf(0),
    North: nameOf(1),
    Computer: computer !== undefined && `${computer}:${computerIn(game)}`,
    Pits: rules.pits !== DEFAULT_RULES.pits && rules.pits,
    Stones: rules.stones,
    Rule: rules.rule,
    Pie: rules.pie && 1,
    Board: originOf(rules, start) !== 'even' && String(start.cells),
    Turn: start.turn === 1 && SEATS[1],
    Resigned: forfeit !== null && SEATS[forfeit.loser],
  };
  const known = Object.entries(tags).filter(([, value]) => value !== false);
  const head = [...known, ...(notes?.tags ?? [])]
    .map(([name, value]) => `[${name} "${escaped(String(value))}"]\n`)
    .join('');
  const moves = `\n${writeMoves(game, notes?.tree, WIDTH)}\n`;
  return (isOversize(head, moves) ? `${OVERSIZE_TAG}\n` : '') + head + moves;
}
