import { accept, refuse, type Result } from '../result';

/* Cuts game text into its parts. What a move means is left to `read.ts`. */

export type Token =
  | { type: 'comment'; text: string }
  | { type: 'open' | 'close' }
  /** `joined` is for a move in the same word as the one before. A `dotted` one may be a move number. */
  | { type: 'move'; text: string; joined: boolean; dotted: boolean };

export type TokenFault = `text.${'open-comment' | 'unknown' | 'two-games'}`;

/** A score that cannot be two pits, or a draw. */
const SCORE = new RegExp(
  String.raw`(?<![^\s,;])(?:(?:result|score)\W{1,3})?[([]?(?:` +
    [
      String.raw`1[/⁄]2 ?- ?1[/⁄]2|0\.5-0\.5|drawn?\b.{0,30}`,
      String.raw`(?:0|1[89]|[2-9]\d|\d{3})(?: ?- ?|:)\d{1,3}|\d{1,3}[-:](?:0|1[89]|[2-9]\d|\d{3})`,
    ].join('|') +
    String.raw`)[)\]]?[\s.!]*$`,
  'iu',
);
const VERDICT = /(?<![^\s,;])[([]?(?:wins|won|resigns|resigned)\b.{0,30}$/iu;
/** The name before a verdict. Words that could be lettered moves are left to be those. */
const WINNER =
  /(?<![^\s,;])[([]?(?:(?:\p{Lu}\p{Ll}+|(?![a-hsA-HS]+:? )\p{L}+):? ){1,3}(?:[12] )?$/u;
const LONGEST_RESULT = 80;

function withoutResult(plain: string): string {
  const whole = plain.trimEnd();
  const cut = Math.max(0, whole.length - LONGEST_RESULT);
  const end = whole.slice(cut).replace(/^\S*/, (word) => (cut > 0 ? '' : word));
  const unjudged = VERDICT.test(end) ? end.replace(VERDICT, '').replace(WINNER, '') : end;
  return whole.slice(0, whole.length - end.length) + unjudged.replace(SCORE, '');
}

/** Groups: a bracket; a move and its dots; a separator; a mark; anything else. */
const PART =
  /([()])|(\d+|swap|[a-hs](?![i-rt-wyz]))(\.+|:)?|([\s,،、;|/"→>.]+|-)|([!?*#=_]|\+(?!\d)|\$\d+|x(?!\d))|(\S{1,20})/giuy;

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
