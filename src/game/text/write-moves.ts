import { Player } from '../player';
import { type Game } from '../record';
import { begin, SWAP } from '../timeline';
import { EMPTY_TREE, sheetOf, type Sheet, type Tree, type Turn } from '../tree';

/* The moves of a game text, which is also how a record holds its notes. */

const braced = (comment: string) => `{${comment.replace(/[\\}]/g, '\\$&')}}`;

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
