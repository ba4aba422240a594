import { accept, refuse, type Result } from '../result';
import { signOf } from './row-numbers';
import { isMove, quoted, spanOf, type Token } from './tokens';

/* What the rules are given to play, once titles, labels and row numbers are known. */

/** One or more moves that are written with nothing between them. */
export interface Word {
  kind: 'word';
  text: string;
  /** What parts it from the word before, without any marks. Null at the start of a row or a line of play. */
  gap: string | null;
  line: number;
  /** Whose the text says it is. */
  label?: string;
  /** Whether it may instead be the number of a row that was left empty. */
  mayBeRow?: boolean;
}

export interface Row {
  kind: 'row';
  number: number;
  /** Whether it starts with the second player, as `1...` does. */
  resumed: boolean;
}

export type Item =
  Word | Row | { kind: 'comment'; text: string } | { kind: 'open' } | { kind: 'close' };

export type ItemFault = `text.${'unknown' | 'figure' | 'rows' | 'brackets'}`;

export interface Body {
  source: string;
  lettered: boolean;
  /** Without the words of any label. */
  tokens: Token[];
  labels: ReadonlyMap<Token, string>;
}

/** Signs that say nothing about where a move stands. */
const MARKS = /[!?*#=_+x"'“”`]/gi;
/** A line may start and end with anything, such as a bullet or a bracket. */
const SEPARATORS = /^[\s,;:.|/、·•→>-]*$|\n|^\], ?\[$/;

/** Why what stands between two numbers may make one of them something other than a move. */
function doubtOf(gap: string, isRun: boolean): ItemFault | undefined {
  if (/^[^\n(]*\)/.test(gap)) return 'text.brackets';
  const isCount = /[+=x]$/i.test(gap) && !isRun;
  if (isCount || !SEPARATORS.test(gap.replace(MARKS, ''))) return 'text.unknown';
  return /(?<!\n) -$/.test(gap) ? 'text.figure' : undefined;
}

/** Numbers that are joined as in `3/4` or `2:1`, unless the whole text is written so. */
function oddWordOf(moves: Token[]): Token[] | undefined {
  const isJoined = ({ before }: Token, i: number) => i > 0 && /^[/:.]$/.test(before);
  const at = moves.findIndex(isJoined);
  const isUsual = (token: Token, i: number) =>
    i === moves.length - 1 || token.after === moves[at]!.before || isJoined(token, i);
  return at < 0 || moves.every(isUsual) ? undefined : moves.slice(at - 1, at + 1);
}

/** In a text that does not start with a row's number, a later one that looks like it. */
function strayRowOf(moves: Token[]): Token | undefined {
  const [first] = moves;
  return moves.find((token, i) => {
    const [next, sign] = [moves[i + 1], signOf(token, moves[i + 1])];
    const leadsMoves = next?.line === token.line && signOf(first!, moves[1]) !== sign;
    return /^[12]$/.test(token.text) && sign && leadsMoves && !token.before.includes(',');
  });
}

export function itemsOf(
  { source, lettered, tokens, labels }: Body,
  rows: ReadonlySet<Token>,
): Result<Item[], ItemFault> {
  const items: Item[] = [];
  const main: Token[] = [];
  const isRun = tokens.every(({ before }, i) => i === 0 || !before.includes(' '));
  let [depth, lastRow] = [0, NaN];

  for (const [i, token] of tokens.entries()) {
    const { kind, text, before, after, line } = token;
    const [previous, last] = [tokens[i - 1], items.at(-1)];
    const numbersVariation =
      depth > 0 &&
      kind === 'number' &&
      /^[.:]/.test(after) &&
      last!.kind !== 'row' &&
      tokens[i + 1]!.kind !== 'close';
    if (kind === 'comment') items.push({ kind, text });
    else if (kind === 'open' || kind === 'close') {
      items.push({ kind });
      depth += kind === 'open' ? 1 : -1;
    } else if (rows.has(token) || numbersVariation) {
      items.push({ kind: 'row', number: Number(text), resumed: after.includes('..') });
      if (depth === 0) lastRow = Number(text);
    } else if (!isMove(token, lettered))
      return refuse('text.unknown', quoted(spanOf(source, [token])));
    else {
      const follows = last?.kind === 'word' && previous!.after === before;
      const doubt = follows && doubtOf(before, isRun);
      if (doubt) return refuse(doubt, quoted(before.trim() + text));
      // A hyphen joins across a comment.
      const around =
        last?.kind === 'comment' && tokens[i - 2] ? tokens[i - 2]!.after + before : before;
      const startsRow = items.findLast((item) => item.kind !== 'comment')?.kind === 'row';
      items.push({
        kind: 'word',
        text: kind === 'swap' ? 's' : text.replace(/x/gi, ''),
        gap: startsRow || i === 0 ? null : around.replace(MARKS, ''),
        line,
        label: labels.get(token),
        mayBeRow: i === tokens.length - 1 && after.startsWith('.') && Number(text) === lastRow + 1,
      });
      if (depth === 0) main.push(token);
    }
  }

  if (rows.size > 0) return accept(items);
  const [odd, stray] = [oddWordOf(main), strayRowOf(main)];
  if (odd) return refuse('text.figure', quoted(spanOf(source, odd)));
  return stray ? refuse('text.rows') : accept(items);
}
