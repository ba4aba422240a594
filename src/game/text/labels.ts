import { accept, refuse, type Result } from '../result';
import { wordsOf } from './row-numbers';
import { isMove, isProse, quoted, spanOf, type Token } from './tokens';
import { meansFigure, meansMove, meansMoves } from './vocabulary';

/* Words among the moves are read only as labels: one for each player, or one for all, such as `pit`. */

interface Label {
  words: Token[];
  moves: Token[];
}

export interface Labels {
  /** Each move's label, where there is one for each player. */
  byMove: Map<Token, string>;
  /** The words before the moves, where they stand only once. */
  heading?: Token[];
}

const isCapital = ({ words }: Label) => /^\p{Lu}/u.test(words[0]!.text);

/** The first word after a name and its colon. */
const saidIn = ({ words }: Label) =>
  words.find(({ before, text }, i) => i > 0 && before.includes(':') && !meansMove(text));

/** `tokens` are the main line's, without comments and row numbers. */
export function labelsOf(
  tokens: Token[],
  source: string,
  lettered: boolean,
  isNumbered: boolean,
): Result<Labels, 'text.unknown' | 'text.unclear'> {
  const unknown = (token: Token) => refuse('text.unknown', quoted(spanOf(source, [token])));
  const lastMoves = new Map(
    tokens.map((token, i) => [isProse(token, lettered) ? -1 : token.line, i]),
  );
  /** Words after the last move of a line label nothing. */
  const isRemark = (i: number) => i > (lastMoves.get(tokens[i]!.line) ?? i);
  const labels: Label[] = [];
  for (const [i, token] of tokens.entries()) {
    if (!isProse(token, lettered)) labels.at(-1)?.moves.push(token);
    else if (i > 0 && labels.length === 0) return unknown(token);
    else if (isRemark(i)) {
      if (!meansMove(token.text)) return unknown(token);
    } else if (labels.at(-1)?.moves.length === 0) labels.at(-1)!.words.push(token);
    else labels.push({ words: [token], moves: [] });
  }
  const [first] = labels;
  if (!first) return accept({ byMove: new Map() });

  const names = [...new Set(labels.map(({ words }) => wordsOf(words)))];
  const odd = labels.find(
    (label) =>
      label.moves.length === 0 ||
      names.indexOf(wordsOf(label.words)) > 1 ||
      (names.length > 1 && label.words.some(({ text }) => meansFigure(text))) ||
      (names.length > 1 &&
        !label.words[0]!.before.includes('\n') &&
        isCapital(label) !== isCapital(first)),
  );
  if (odd) return unknown(labels.map(saidIn).find(Boolean) ?? odd.words[0]!);
  if (names.length > 1) {
    const pairs = labels.flatMap(({ words, moves }) => {
      const name = wordsOf(words);
      return moves.map((move) => [move, name] as const);
    });
    return accept({ byMove: new Map(pairs) });
  }

  const { words, moves } = first;
  const { text, after, line } = words.at(-1)!;
  if (labels.length > 1)
    return isNumbered || meansMove(text) ? accept({ byMove: new Map() }) : unknown(words[0]!);
  const isWhole = after.includes(':') && moves.at(-1)!.line === line;
  const isList = moves.length > 1 || moves[0]!.text.length > 1;
  if (
    isNumbered ||
    meansMoves(text) ||
    (isWhole && isList && moves.every((move) => isMove(move, lettered)))
  )
    return accept({ byMove: new Map(), heading: words });
  return refuse(
    'text.unclear',
    quoted(
      spanOf(
        source,
        tokens.filter((token) => token.line === line),
      ),
    ),
  );
}
