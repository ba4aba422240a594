import { plainDigits } from '../digits';
import { accept, refuse, type Result } from '../result';
import { MAX_MOVES } from '../timeline';
import type { Tag } from '../tree';
import { meansFigure, meansPlayer, meansSwap } from './vocabulary';

/* Cuts game text into tokens, and keeps the punctuation between them. Nothing here knows what is a move. */

export interface Token {
  /** A date is a `word`, and so is a player's number with the word before it. */
  kind: 'number' | 'word' | 'swap' | 'comment' | 'open' | 'close';
  /** Digits are 0 to 9. A comment's is its own text. */
  text: string;
  /** The spaces and punctuation on either side, each sign in one spelling. */
  before: string;
  after: string;
  line: number;
  /** Where it stands in the source. */
  from: number;
  to: number;
}

export type Line = Token[];

export const isNumber = (token?: Token): boolean => token?.kind === 'number';

export interface Tokens {
  source: string;
  tokens: Token[];
  tags: { tag: Tag; from: number }[];
}

const pattern = (...parts: string[]) => parts.join('|');
const { raw } = String;

const D = raw`\p{Nd}`;
const YEAR = raw`(?=${D}{4}(?!${D}))(?:19|20|١[٤٩]|٢٠|۱[۳۴]|۲۰)${D}{2}`;
const DATE = pattern(
  raw`${YEAR}(?:[-/.]${D}{1,2}){2}`,
  raw`(?:${D}{1,2}[-/.]){2}${YEAR}`,
  raw`${D}{1,2}[/.]${D}{1,2}[/.](?![1١])${D}{2}`,
  raw`(?<!-)${YEAR}(?!-)`,
);
const TIME = raw`${D}{1,2}(?::${D}{2}){1,2}(?:\s?[AaPp][Mm])?`;
const STAMP = raw`(?:(?:${DATE}),? )?${TIME}(?:, (?:${DATE}))?`;
const TAG_NAME = raw`\[\s{0,9}(\p{L}[\p{L}\p{M}\d_-]{0,40})`;

/** A tag as the app writes it, one with other quotes or with quotes inside it, and a number or a rule with none. */
const TAGS = [
  raw`${TAG_NAME}\s{1,9}"([^"\\\n]*(?:\\[^][^"\\\n]*)*)"\s{0,9}\]`,
  raw`${TAG_NAME}[\s:=]{0,9}["“„«'‘]([^\n]{0,300}?)["”“»'’]\s{0,9}\]`,
  raw`${TAG_NAME}[\s:=]{1,9}(${D}[${D},]{0,99}|[a-z]+-[a-z.-]{1,60}|avalanche|mangala)\]`,
].map((source) => new RegExp(source, 'uy'));

const PIECE = new RegExp(
  pattern(
    raw`\{(?<comment>[^\\}]*(?:\\[^][^\\}]*)*)(?<closed>\}?)`,
    raw`(?<draw>(?:½|1[/⁄]2|0[.,]5) ?[\p{Pd}:] ?(?:½|1[/⁄]2|0[.,]5))`,
    // A chat puts the time before each name, and `$4` is a mark.
    raw`(?<noise>(?<=^|\n)(?:\[${STAMP}\][ -]+|${STAMP}[ -]+(?=<|\p{L}[^\n:]{0,60}:))|\$\d+)`,
    raw`(?<date>${DATE})(?!${D})`,
    raw`(?<number>${D}+|[①-⑳]|[〇一二三四五六七八九]+(?!\p{L}))`,
    raw`(?<bracket>[()（）])`,
    raw`(?<sign>[^\p{L}\p{N}{}()（）[$\n\u2028\u2029]+|[[$\n\u2028\u2029]|[xX](?!\p{L}))`,
    raw`\p{L}[\p{L}\p{M}]*|[^]`,
  ),
  'uy',
);

const HAN_DIGITS = '〇一二三四五六七八九';

const digitsOf = (number: string) =>
  plainDigits(number.normalize('NFKC')).replace(/\D/g, (han) => String(HAN_DIGITS.indexOf(han)));

/** No word has more marks on a letter than this keeps. */
const PILED_MARKS = /(\p{M}{8})\p{M}+/gu;

/** A keycap, like a circle round a number, does a full stop's work. */
const tidy = (gap: string) =>
  gap
    .replace(/[\u20e3。۔]/gu, '.')
    .replaceAll('№', '#')
    // Marks go first, since putting a long run of them in order takes quadratic time.
    .replace(/[\p{Cf}\p{M}]/gu, '')
    .normalize('NFKC')
    .replace(/\p{M}/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[│┃║]/g, '|')
    .replaceAll('،', ',')
    .replaceAll('؛', ';')
    .replace(/ +/g, ' ');

const unescaped = (value: string) =>
  value.replace(/\\(?:u([\da-f]{4})|([^]))/g, (_, code?: string, sign?: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : sign!,
  );

function matchAt(expression: RegExp, source: string, index: number) {
  expression.lastIndex = index;
  return expression.exec(source);
}

/** `Player 1` is one name. A lone `s` is the swap, unless it is South's initial beside North's. */
function withNames(tokens: Token[]): Token[] {
  const hasNorth = tokens.some(({ kind, text }) => kind === 'word' && /^n$/i.test(text));
  const named: Token[] = [];
  for (const token of tokens) {
    const { kind, text, before, after, to } = token;
    const last = named.at(-1);
    const numbersPlayer = kind === 'number' && /^ ?#?[012]$/.test(before + text);
    if (numbersPlayer && last?.kind === 'word' && meansPlayer(last.text))
      Object.assign(last, { text: `${last.text} ${text}`, after, to });
    else if (kind === 'word' && (meansSwap(text) || (/^s$/i.test(text) && !hasNorth)))
      named.push({ ...token, kind: 'swap' });
    else named.push(token);
  }
  return named;
}

export function tokenise(
  text: string,
  most: number,
): Result<Tokens, 'text.open-comment' | 'too-many-moves'> {
  const source = text.replace(/\r\n?/g, '\n');
  const tokens: Token[] = [];
  const tags: Tokens['tags'] = [];
  let [from, to, line, depth, gap] = [0, 0, 0, 0, ''];

  function endGap(): string {
    const ended = tidy(gap);
    gap = '';
    if (tokens.length > 0) tokens.at(-1)!.after = ended;
    return ended;
  }
  const add = (kind: Token['kind'], text: string) =>
    tokens.push({ kind, text, before: endGap(), after: '', line, from, to });

  for (; from < source.length; from = to) {
    if (tokens.length + tags.length > most) return refuse('too-many-moves', { max: MAX_MOVES });
    const tag =
      source[from] === '[' && TAGS.map((form) => matchAt(form, source, from)).find(Boolean);
    const { 0: piece, groups = {} } = tag || matchAt(PIECE, source, from)!;
    const { comment, closed, draw, noise, date, number, bracket, sign } = groups;
    to = from + piece.length;
    if (tag) tags.push({ tag: [tag[1]!, unescaped(tag[2]!)], from });
    else if (closed === '') return refuse('text.open-comment');
    else if (closed) add('comment', comment!.replace(/\\([\\}])/g, '$1').trim());
    else if (number) {
      add('number', digitsOf(number));
      if (/[①-⑳]/.test(number)) gap = '.';
    } else if (sign) {
      const endsLine = /[\n\u2028\u2029]/.test(sign);
      line += Number(endsLine);
      gap += endsLine ? '\n' : sign;
    } else if (bracket) {
      const opens = '(（'.includes(bracket);
      // Outside any variation, a bracket after a number makes it a row's number.
      if (!opens && depth === 0 && tokens.at(-1)?.kind === 'number') gap += ')';
      else {
        add(opens ? 'open' : 'close', piece);
        depth = Math.max(0, depth + (opens ? 1 : -1));
      }
    } else if (!noise)
      add('word', draw ? 'draw' : (date ?? piece.replace(PILED_MARKS, '$1').normalize('NFKC')));
  }
  endGap();
  return accept({ source, tokens: withNames(tokens), tags });
}

/** Whether a token stands for moves, in a text whose moves are all letters or all numbers. */
export function isMove({ kind, text, after }: Token, lettered: boolean): boolean {
  if (kind !== 'word') return kind === 'swap' || (kind === 'number' && !lettered);
  // Letters past H go round the board, and those keep to one case: `Jack` is a name.
  const isLetters = /^[a-h][a-hsx]*$/i.test(text) || /^(?:[a-l][a-lsx]*|[A-L][A-Lsx]*)$/.test(text);
  return lettered && isLetters && !meansFigure(text) && !after.startsWith(':');
}

export const isProse = (token: Token, lettered: boolean): boolean =>
  token.kind === 'word' && !isMove(token, lettered);

export function linesOf(tokens: readonly Token[]): Token[][] {
  const lines: Token[][] = [];
  tokens.forEach((token, i) => {
    if (token.line !== tokens[i - 1]?.line) lines.push([]);
    lines.at(-1)!.push(token);
  });
  return lines;
}

/** Some tokens as they were written. */
export const spanOf = (source: string, tokens: readonly Token[]): string =>
  source.slice(tokens[0]!.from, tokens.at(-1)!.to);

/** As much as a refusal quotes. */
export const quoted = (text: string) => ({ text: text.slice(0, 60) });
