import type { Seat } from '../position';
import { accept, refuse, type Result } from '../result';
import { SWAP } from '../timeline';
import { signOf } from './row-numbers';
import { isMove, linesOf, quoted, spanOf, type Token } from './tokens';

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
  /** The seat that its label names. */
  seat?: Seat;
  /** Whether a plus joins it to the move before, so that it must be an extra move. */
  isExtra?: boolean;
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
/** A line this long was wrapped, and so its end means nothing. */
const WRAPPED = 60;

export const wordOf = ({ kind, text, line }: Token, gap: string | null, label?: string): Word => ({
  kind: 'word',
  text: kind === 'swap' ? SWAP : text.replace(/x/gi, ''),
  gap,
  line,
  label,
});

/** Why what stands before a move may make it something else, as in `+2`, `:3`, `3x5` and `4 [5]`. */
function doubtOf(
  { before }: Token,
  previous: Token,
  [first]: Token[],
  isRun: boolean,
): ItemFault | undefined {
  const isBullet = before.includes('\n') && before.at(-1) === first!.before.at(-1);
  if (!isBullet && /\s[+-]$/.test(before)) return 'text.figure';
  // A label may stand between them.
  if (previous.after !== before) return undefined;
  if (/^[^\n]*\)/.test(before)) return 'text.brackets';
  if (!isBullet && /\s(?:[:;]-?|[#>])$/.test(before)) return 'text.unknown';
  const isCount = /[+=x]$/i.test(before) && before !== '+' && !isRun;
  return isCount || !SEPARATORS.test(before.replace(MARKS, '')) ? 'text.unknown' : undefined;
}

/** Numbers that are joined as in `3/4` or `2:1`, unless the whole text is written so. */
function oddWordOf(moves: Token[]): Token[] | undefined {
  const isJoined = ({ before }: Token, i: number) => i > 0 && /^[/:.]$/.test(before);
  const at = moves.findIndex(isJoined);
  const isUsual = (token: Token, i: number) =>
    i === moves.length - 1 || token.after === moves[at]!.before || isJoined(token, i);
  return at < 0 || moves.every(isUsual) ? undefined : moves.slice(at - 1, at + 1);
}

/** A first or last line such as `2-1`, where the other lines are longer or have numbers. */
function oddLineOf({ source, tokens }: Body, rows: ReadonlySet<Token>): Token[] | undefined {
  const lines = linesOf(tokens);
  const isLong = (line: Token[]) => line.filter(({ before }) => !/^ ?- ?$/.test(before)).length > 2;
  const isUnlike = lines.some((line) => rows.has(line[0]!) || isLong(line));
  const mayBeWrapped =
    tokens.some(({ kind }) => kind === 'comment') ||
    source.split('\n').some(({ length }) => length > WRAPPED);
  if (!isUnlike || mayBeWrapped) return undefined;
  return [lines[0]!, lines.at(-1)!].find(
    (line) =>
      line.length === 2 &&
      line.every((token) => token.kind === 'number' && !rows.has(token)) &&
      /^ ?[-/:] ?$/.test(line[0]!.after),
  );
}

/** A date such as `1.5.` before a line's moves, or a line such as `- 1 -` at either end of plain ones. */
function oddNumberOf(tokens: Token[], rows: ReadonlySet<Token>): Token[] | undefined {
  const lines = linesOf(tokens);
  const isDate = (day: Token, { after }: Token) =>
    day.after === '.' ? /^\.:?\s/.test(after) : day.after === '/' && rows.has(day) && after !== '/';
  const dated = lines.find(
    ([day, month, next]) => next?.kind === 'number' && !rows.has(next) && isDate(day!, month!),
  );
  const hasLead = ([first]: Token[]) => /\S/.test(first!.before.split('\n').at(-1)!);
  const isDressed = (line: Token[], other?: Token[]) =>
    line.length === 1 &&
    !rows.has(line[0]!) &&
    hasLead(line) &&
    /^ ?[-\]=~|/]/.test(line[0]!.after) &&
    other &&
    !hasLead(other);
  if (dated || lines.length === 0) return dated?.slice(0, 2);
  return [lines, lines.toReversed()].find(([end, next]) => isDressed(end!, next))?.[0];
}

/** In a text that does not start with a row's number, a later one that looks like it. */
function hasStrayRow(moves: Token[]): boolean {
  const firstSign = moves[0] && signOf(moves[0], moves[1]);
  return moves.some((token, i) => {
    const [next, sign] = [moves[i + 1], signOf(token, moves[i + 1])];
    const leadsMoves = next?.line === token.line && firstSign !== sign;
    return /^[12]$/.test(token.text) && sign && leadsMoves && !token.before.includes(',');
  });
}

export function itemsOf(body: Body, rows: ReadonlySet<Token>): Result<Item[], ItemFault> {
  const { source, lettered, tokens, labels } = body;
  const items: Item[] = [];
  const main: Token[] = [];
  const isRun = tokens.slice(1).every(({ before }) => !/\s/.test(before));
  let [depth, lastRow] = [0, NaN];
  /** The last token that is no comment, and what it became. */
  let last: { token: Token; kind: Item['kind'] } | undefined;

  for (const [i, token] of tokens.entries()) {
    const { kind, text, before, after } = token;
    if (kind === 'comment') {
      items.push({ kind, text });
      continue;
    }
    const numbersVariation =
      depth > 0 &&
      kind === 'number' &&
      /^[.:]/.test(after) &&
      last!.kind !== 'row' &&
      tokens[i + 1]!.kind !== 'close';
    if (kind === 'open' || kind === 'close') {
      items.push({ kind });
      depth += kind === 'open' ? 1 : -1;
    } else if (rows.has(token) || numbersVariation) {
      items.push({ kind: 'row', number: Number(text), resumed: after.includes('..') });
      if (depth === 0) lastRow = Number(text);
    } else if (isMove(token, lettered)) {
      const doubt = items.at(-1)?.kind === 'word' && doubtOf(token, last!.token, tokens, isRun);
      if (doubt) return refuse(doubt, quoted(before.trim() + text));
      // A hyphen joins across a comment.
      const gap = tokens[i - 1]?.kind === 'comment' && last ? last.token.after + before : before;
      const isExtra = gap === '+' && last?.kind === 'word' && !isRun;
      const parting = isExtra ? '-' : gap.replace(MARKS, '');
      items.push({
        ...wordOf(token, !last || last.kind === 'row' ? null : parting, labels.get(token)),
        isExtra,
        mayBeRow: i === tokens.length - 1 && after.startsWith('.') && Number(text) === lastRow + 1,
      });
      if (depth === 0) main.push(token);
    } else return refuse('text.unknown', quoted(spanOf(source, [token])));
    last = { token, kind: items.at(-1)!.kind };
  }

  const odd =
    oddLineOf(body, rows) ?? oddNumberOf(tokens, rows) ?? (rows.size === 0 && oddWordOf(main));
  if (odd) return refuse('text.figure', quoted(spanOf(source, odd)));
  return rows.size === 0 && hasStrayRow(main) ? refuse('text.rows') : accept(items);
}
