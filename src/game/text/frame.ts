import { accept, refuse, type Result } from '../result';
import { isMove, isProse, linesOf, quoted, spanOf, type Token, type Tokens } from './tokens';
import { meansFigure, meansMonth, meansVerdict, meansVersus } from './vocabulary';

/* Parts a text's moves from the titles above them and the result below. A line is set aside only if it cannot hold moves. */

export interface Frame {
  /** Whole lines, as they were written. */
  titles: string[];
  body: Token[];
  /** What follows the moves, and is none. */
  results: string[];
  /** The body with the scores at its ends left in, since `25-10` may also be two turns. */
  withScore?: { body: Token[]; text: string };
}

type Line = Token[];

const MOST_LINES = 50;

const isNumber = (token?: Token) => token?.kind === 'number';
const isPit = (token: Token) => isNumber(token) && /^(?:\d|1[0-7])$/.test(token.text);
const isRun = ({ text }: Token) => /^[1-8]{3,}$/.test(text);
/** Letters such as `Dad` or `bad` are sooner a word than moves. */
const isWordLike = ({ text }: Token) => /^\p{L}\p{Ll}{2}/u.test(text);
const followsColon = (tokens: Token[]) => tokens.some(({ before }) => before.includes(':'));

/** Two numbers that are joined as a score or a time is, and cannot both be pits. */
const isScore = (tokens: Token[]) =>
  tokens.length === 2 &&
  tokens.every(isNumber) &&
  /^(?: ?- ?|:)$/.test(tokens[0]!.after) &&
  tokens.some((token) => !isPit(token) || token.text === '0');

/** Whether a line is the first of some numbered rows. */
function startsRows(line: Line): boolean {
  const at = line.findIndex(isNumber);
  const first = line[at];
  if (first?.text !== '1' || at === line.length - 1 || isScore(line)) return false;
  return /^(?: ?[.:)\]\t|]|- )/.test(first.after) || first.before.endsWith('#');
}

/** A line as it was written, with the signs at its ends but no tag or comment. */
function writtenLine(source: string, line: Line): string {
  const [from, to] = [line[0]!.from, line.at(-1)!.to];
  const [lead] = /[^\n\]}]*$/.exec(source.slice(Math.max(0, from - 99), from))!;
  const [trail] = /^[^\n[{]*/.exec(source.slice(to, to + 99))!;
  return (lead.replace(/^[ \ufeff]+/, '') + source.slice(from, to) + trail).trimEnd();
}

/** Judges lines, in a text whose moves are letters or else numbers. */
class LineJudge {
  readonly #lettered: boolean;

  constructor(lettered: boolean) {
    this.#lettered = lettered;
  }

  #isProse = (token: Token) => isProse(token, this.#lettered);
  hasProse = (line: Line) => line.some(this.#isProse);
  #looksLikeMove = (token: Token) =>
    isPit(token) ||
    isRun(token) ||
    token.kind === 'swap' ||
    (this.#lettered && isMove(token, true) && !isWordLike(token));

  /** What stands after the last word of a line, up to any bracket. */
  #tailOf(line: Line): Token[] {
    const word = line.findLastIndex(this.#isProse);
    const colon = line.findLastIndex(({ kind, after }) => kind === 'close' && after === ': ');
    const tail = line.slice(Math.max(word, colon) + 1);
    const bracket = tail.findIndex(({ kind }) => kind === 'open' || kind === 'close');
    return bracket < 0 ? tail : tail.slice(0, bracket);
  }

  /** Where other lines name a player before their moves, `36` is sooner a turn than a figure. */
  #endsInMoves(line: Line, isLabelled: boolean): boolean {
    const tail = this.#tailOf(line);
    if (this.#lettered)
      return tail.some(
        (token) => isMove(token, true) && (followsColon(tail) || !isWordLike(token)),
      );
    if (isLabelled) return tail.length > 0;
    return !isScore(tail) && (tail.length > 2 || tail.some(this.#looksLikeMove));
  }

  /** Whether words say that a line's numbers are no moves, as in `Round 2` and `Ana v Bo: 2-1`. */
  #endsInFigure(line: Line): boolean {
    const tail = this.#tailOf(line);
    const head = line.slice(0, line.findLastIndex(this.#isProse) + 1);
    const hasOthers = head.some(
      (token, i) => isPit(token) && !(i > 0 && meansFigure(head[i - 1]!.text)),
    );
    const isPair = tail.length === 2 && /^(?: ?- ?|[:/,x])$/.test(tail[0]!.after);
    const isNamed = [meansFigure, meansMonth].some((means) => means(head.at(-1)!.text));
    if (hasOthers || !tail.every(isNumber) || tail.some(isRun)) return false;
    return isPair
      ? isNamed || head.some(({ text }) => meansVersus(text))
      : isNamed && tail.length === 1;
  }

  /** Among lettered moves, a line such as `2-1` or `3/4` can only be a score or a date. */
  #isFigure = (line: Line) =>
    this.#lettered &&
    line.length > 1 &&
    line.length < 4 &&
    line.every(isNumber) &&
    /^ ?[-/.:] ?$/.test(line[0]!.after);

  /** Whether several pits in a row stand within a line of words. */
  #holdsList(line: Line): boolean {
    return line.some((token, i) => {
      const [before, second] = [line[i - 1], line[i + 1]];
      const followsWord = before?.kind === 'word' && !meansFigure(before.text);
      const isList = /^,? $/.test(token.after) || isNumber(line[i + 2]);
      return followsWord && isPit(token) && second !== undefined && isPit(second) && isList;
    });
  }

  /** `below` are the lines under it, without their verdicts. */
  isTitle(line: Line, below: Line[]): boolean | 'unclear' {
    const [first, second] = line;
    if (!first) return true;
    const [next = []] = below;
    const isLast = !below.some((each) => !this.hasProse(each) || this.#tailOf(each).length > 0);
    const rows = below.find((each) => !this.hasProse(each) || startsRows(each));
    const isAboveRows = rows !== undefined && startsRows(rows) && !startsRows(line);
    if (!this.hasProse(line)) {
      const isDate = isAboveRows && line.length === 2 && /^[/-]$/.test(first.after);
      const bare = line.filter(({ kind }) => kind !== 'open' && kind !== 'close');
      const isSize = bare.length === 2 && /^[x×]$/.test(first.after);
      return isDate || (!isLast && (isScore(bare) || isSize || this.#isFigure(line)));
    }
    if (isAboveRows) return true;
    if (isLast && (line.some(this.#looksLikeMove) || followsColon(this.#tailOf(line))))
      return false;

    const isLabelled =
      this.hasProse(next) && !isScore(this.#tailOf(line)) && this.#tailOf(next).length > 0;
    if (this.#endsInMoves(line, isLabelled && below.every(this.hasProse)))
      return this.#endsInFigure(line) && !below.some(([other]) => other!.text === first.text);
    if (this.#looksLikeMove(first) && isMove(first, this.#lettered)) {
      if (isRun(first) || (second && this.#looksLikeMove(second))) return false;
      const isLikeNext = next.length === 1 && next[0]!.text.length < 3;
      if ((isLikeNext && !line.some(({ text }) => meansMonth(text))) || second?.kind === 'open')
        return 'unclear';
    }
    return this.#holdsList(line) ? 'unclear' : true;
  }

  /** Where a verdict such as `Ana wins by 4` starts in a line, or else the line's length. */
  verdictIn(line: Line): number {
    let at = line.findIndex(({ text }) => meansVerdict(text));
    if (at < 0 || line.slice(at).filter(isPit).length > 2) return line.length;
    const isName = (token: Token) => this.#isProse(token) || /^\p{Lu}\p{Ll}{2}/u.test(token.text);
    while (at > 0 && isName(line[at - 1]!)) at--;
    return at - Number(line[at - 1]?.kind === 'open');
  }

  /** Whether a line of words below the moves holds none of its own. */
  isRemark(line: Line, isLabelled: boolean): boolean {
    if (!this.hasProse(line)) return this.#isFigure(line);
    const tail = this.#tailOf(line);
    const words = isScore(tail) ? line.filter((token) => !tail.includes(token)) : line;
    const holdsMoves = words.some(
      (token, i) => (i === 0 || isNumber(token)) && this.#looksLikeMove(token),
    );
    return this.#endsInFigure(line) || !(holdsMoves || this.#endsInMoves(line, isLabelled));
  }
}

/** Where a score at the end of a line starts, or else the line's length. `isOnly` is for the only line of moves. */
function scoreIn(line: Line, isOnly: boolean): number {
  const end = line.length - Number(line.at(-1)!.kind === 'close');
  const at = end - 2;
  if (at < Number(isOnly) || !isScore(line.slice(at, end))) return line.length;
  const [previous, { before }] = [line[at - 1], line[at]!];
  if (end < line.length) return previous?.kind === 'open' ? at - 1 : line.length;
  if (previous && meansFigure(previous.text)) return at - 1;
  const fillsRow = at === 1 && /^[.:)]/.test(before);
  const isApart = /^[^\s:]*\s/.test(before) && !before.includes('-');
  return !fillsRow && isApart ? at : line.length;
}

export function frameOf(
  { source, tokens }: Tokens,
  lettered: boolean,
): Result<Frame, 'text.unclear'> {
  const judge = new LineJudge(lettered);
  const lines = linesOf(tokens.filter(({ kind }) => kind !== 'comment'));
  const titles: Line[] = [];
  const results: Line[] = [];

  const top = lines.slice(0, 2 * MOST_LINES).map((line) => line.slice(0, judge.verdictIn(line)));
  for (const [i, line] of top.slice(0, MOST_LINES).entries()) {
    const isTitle = judge.isTitle(
      line,
      top.slice(i + 1).filter(({ length }) => length > 0),
    );
    if (isTitle === 'unclear') return refuse('text.unclear', quoted(writtenLine(source, line)));
    if (!isTitle) break;
    titles.push(lines.shift()!);
  }

  const isLabelled = judge.hasProse(top[titles.length] ?? []);
  while (lines.length > 0 && results.length < MOST_LINES) {
    const line = lines.at(-1)!;
    const isOnly = lines.length === 1;
    const verdict = judge.verdictIn(line);
    const isRemark = !isOnly && judge.isRemark(line, isLabelled);
    const result = line.splice(
      isRemark ? 0 : verdict < line.length ? verdict : scoreIn(line, isOnly),
    );
    if (result.length === 0) break;
    results.unshift(result);
    if (line.length === 0) lines.pop();
  }

  const without = (parts: Line[]) => {
    const outside = new Set(parts.flat());
    return tokens.filter((token) => !outside.has(token));
  };
  const asides = [...titles, ...results];
  const score = asides.findLast(isScore);
  return accept({
    titles: titles.map((line) => writtenLine(source, line)),
    body: without(asides),
    results: results.map((line) => spanOf(source, line)),
    withScore: score && {
      body: without(asides.filter((line) => !isScore(line))),
      text: spanOf(source, score),
    },
  });
}
