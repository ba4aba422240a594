import { accept, refuse, type Result } from '../result';

/* Cuts game text into its parts. What a move means is left to `read.ts`. */

export type Token =
  | { type: 'comment'; text: string }
  | { type: 'open' | 'close' }
  /** `joined` is for a move in the same word as the one before. A `dotted` one may be a move number. */
  | { type: 'move'; text: string; joined: boolean; dotted: boolean };

export type TokenFault = `text.${'open-comment' | 'unknown' | 'two-games'}`;

const TAG = /^\[\s*(\w+)\s+["“„](.*)["”“]\s*\]$/;
/** Several tags may share a line. */
const BETWEEN_TAGS = /(?<=["”“]\s{0,9}\])\s*(?=\[\w+\s+["“„])/;
/** A word that no notation could be. */
const PROSE = /(?!swap)(?<!\p{L})(?![a-hsx]+(?!\p{L}))\p{L}{2,}|\p{Lo}/iu;
const STARTS_WITH_MOVES = /^(?:\d\d?|[a-h])[\s.,;)\p{Pd}]+(?:\d\d?|[a-h])(?![\p{L}\d])/iu;
const LABELLED_MOVES = /^[^:{]*:(\s*[1-9]\d?(?:[\s.,;\p{Pd}]+[1-9]\d?)+\.?|\s*[1-8]{3,})$/u;

/** Parts the tags and any title from the moves. A tag's name is in lower case. */
export function splitHead(text: string): {
  tags: [string, string][];
  titled: boolean;
  body: string;
} {
  const lines = text.replace(/^\ufeff/, '').split(/\r\n?|\n/);
  const tags: [string, string][] = [];
  let titled = false;
  for (const [i, raw] of lines.entries()) {
    const line = raw.trim();
    const found = line.startsWith('[')
      ? line.split(BETWEEN_TAGS).map((each) => TAG.exec(each))
      : [null];
    if (found.every((tag) => tag !== null)) {
      for (const [, name, value] of found)
        tags.push([name!.toLowerCase(), value!.replace(/\\(.)/g, '$1')]);
      continue;
    }
    const [, labelled] = line.length < 10_000 ? (LABELLED_MOVES.exec(line) ?? []) : [];
    const outside = line.split('{')[0]!;
    const isTitle =
      PROSE.test(outside) &&
      !STARTS_WITH_MOVES.test(line) &&
      !labelled &&
      !line.startsWith('[') &&
      !line.includes('{');
    titled ||= isTitle;
    if (isTitle || !/[\p{L}\p{N}{(]/u.test(line)) continue;
    return { tags, titled, body: [labelled ?? raw, ...lines.slice(i + 1)].join('\n') };
  }
  return { tags, titled, body: '' };
}

/** A score that cannot be two pits, a draw, or a few words on who won. */
const RESULT = new RegExp(
  String.raw`(?<![^\s,;])(?:(?:result|score)\W{1,3})?[([]?(?:` +
    [
      String.raw`1[/⁄]2 ?- ?1[/⁄]2|0\.5-0\.5`,
      String.raw`(?:0|1[89]|[2-9]\d|\d{3}) ?[-:] ?\d{1,3}|\d{1,3}[-:](?:0|1[89]|[2-9]\d|\d{3})|\d{1,3}:\d{1,3}`,
      String.raw`(?:\p{L}+ ){0,2}\p{L}{2,}(?: [12])? (?:wins|won|resigns|resigned)\b.{0,30}|drawn?\b.{0,30}`,
    ].join('|') +
    String.raw`)[)\]]?[\s.!]*$`,
  'iu',
);
const LONGEST_RESULT = 80;

function withoutResult(plain: string): string {
  const cut = Math.max(0, plain.trimEnd().length - LONGEST_RESULT);
  const found = RESULT.exec(plain.trimEnd().slice(cut));
  return found && (found.index > 0 || cut === 0) ? plain.slice(0, cut + found.index) : plain;
}

/** Groups: a bracket; a move and its dots; a separator; a mark; anything else. */
const PART =
  /([()])|(\d+|swap|[a-hs](?![i-rt-wyz]))(\.+|:)?|([\s,;|/"→>.]+|-)|([!?*#=_]|\+(?!\d)|\$\d+|x(?!\d))|(\S{1,20})/giuy;

/** A comment's own text is left as it is. */
const COMMENT = /\{((?:[^\\}]|\\[^])*)(\}?)/g;

/** One spelling for digits and dashes. A mark inside a bare run of digits parts nothing. */
const tidy = (plain: string) =>
  plain
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/^\s*\d[\dx!?*]{0,20000}\s*$/i, (run) => run.replace(/\D/g, ''));

export function tokenise(body: string): Result<Token[], TokenFault> {
  const pieces = body.split(COMMENT);
  const lastPlain = pieces.findLastIndex((piece, i) => i % 3 === 0 && piece.trim() !== '');
  const tokens: Token[] = [];
  let depth = 0;
  /** What the last move or separator was. A hyphen joins across spaces and comments. */
  let previous: 'move' | 'hyphen' | 'gap' = 'gap';

  for (let i = 0; i < pieces.length; i += 3) {
    const plain = i === lastPlain ? withoutResult(tidy(pieces[i]!)) : tidy(pieces[i]!);
    for (const [, bracket, text, dots, separator, , unknown] of plain.matchAll(PART)) {
      const last = tokens.at(-1);
      if (unknown)
        return unknown.startsWith('[') && last
          ? refuse('text.two-games')
          : refuse('text.unknown', { text: unknown });
      // Outside any variation, a bracket after a number makes it a move number.
      if (bracket === ')' && depth === 0 && last?.type === 'move' && previous === 'move')
        last.dotted = true;
      else if (bracket) {
        tokens.push({ type: bracket === '(' ? 'open' : 'close' });
        depth += bracket === '(' ? 1 : -1;
      }
      if (text) tokens.push({ type: 'move', text, joined: previous !== 'gap', dotted: !!dots });
      if (separator === '-') previous = 'hyphen';
      else if (text && !dots) previous = 'move';
      else if (bracket || dots || (separator && previous === 'move')) previous = 'gap';
    }
    if (i + 1 === pieces.length) break;
    if (pieces[i + 2] === '') return refuse('text.open-comment');
    tokens.push({ type: 'comment', text: pieces[i + 1]!.replace(/\\([\\}])/g, '$1').trim() });
  }
  return accept(tokens);
}
