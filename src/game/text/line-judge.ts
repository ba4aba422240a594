import { isMove, isNumber, isProse, type Line, type Token } from './tokens';
import {
  meansBy,
  meansFigure,
  meansMonth,
  meansMove,
  meansMoves,
  meansNumber,
  meansPits,
  meansPlays,
  meansTally,
  meansVerdict,
  meansVersus,
} from './vocabulary';

/* Tells the lines that cannot hold moves from those that may. */

const isPit = (token: Token) => isNumber(token) && /^(?:\d|1[0-7])$/.test(token.text);
const isRun = ({ text }: Token) => /^[1-8]{3,}$/.test(text);
/** Letters such as `Dad` or `bad` are sooner a word than moves. */
const isWordLike = ({ text }: Token) => /^\p{L}\p{Ll}{2}/u.test(text);
const followsColon = (tokens: Token[]) => tokens.some(({ before }) => before.includes(':'));

/** `One` is mostly no number, as in `good one`. */
const isSpelledPit = ({ text, before }: Token) =>
  meansNumber(text) && (!/^one$/i.test(text) || before.includes(':'));
const headsMoves = ([first]: Line) => meansMoves(first!.text) && first!.after.includes(':');
const isHeading = (line: Line) => /# ?$/.test(line[0]!.before);

/** The words that start a line, if a colon or a chat's `>` makes them a label. */
function labelOf(line: Line): string | undefined {
  const end = line.findIndex(({ kind, after }) => kind !== 'word' || /^[*_ ]*[:>]/.test(after));
  if (line[end]?.kind !== 'word') return undefined;
  return line
    .slice(0, end + 1)
    .map(({ text }) => text.toLowerCase())
    .join(' ');
}

/** Two numbers that are joined as a score or a time is, and cannot both be pits. */
export const isScore = (tokens: Token[]): boolean =>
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

/** Judges lines, in a text whose moves are letters or else numbers. */
export class LineJudge {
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

  /** In a sentence, where `a` and `I` are words. */
  #namesPit = (token: Token) =>
    this.#looksLikeMove(token) && !/^(?:[aeI]|\p{Ll}{2})$/u.test(token.text);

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
    const isSaid = followsColon(tail);
    if (this.#lettered)
      return tail.some((token) => isMove(token, true) && (isSaid || !isWordLike(token)));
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
    if (meansPits(head.at(-1)!.text) && followsColon(tail) && tail.length === 1) return true;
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
    line.slice(1).every(({ before }) => /^(?:[-/.:]| [-/:] )$/.test(before));

  /** Whether several pits in a row stand within a line of words. */
  #holdsList(line: Line): boolean {
    return line.some((token, i) => {
      const [before, second] = [line[i - 1], line[i + 1]];
      const followsWord = before?.kind === 'word' && !meansFigure(before.text);
      const isList = /^,? $/.test(token.after) || isNumber(line[i + 2]);
      return followsWord && isPit(token) && second !== undefined && isPit(second) && isList;
    });
  }

  /** Whether a pit stands in a sentence as a move would: after a verb, or at the end of a clause. */
  #tellsMove = (line: Line) =>
    line.slice(1).some((token, i) => {
      const { text } = line[i]!;
      const endsClause = /^\p{Ll}+$/u.test(text) && /^[,.!] /.test(token.after);
      return /^[1-8]$/.test(token.text) && !meansFigure(text) && (meansPlays(text) || endsClause);
    });

  /** Whether a line is a player's, by a label that the lines of moves use or leave room for. */
  #isPlayers(line: Line, below: Line[]): boolean {
    const moves = below.filter(
      (each) => each.some(this.#looksLikeMove) && !meansFigure(each[0]!.text),
    );
    const [name, label] = [line[0]!.text, labelOf(line)];
    const hasPit = line.some((token) => isPit(token) || isSpelledPit(token));
    const labels = new Set(moves.map((each) => (headsMoves(each) ? undefined : labelOf(each))));
    if (line[0]!.kind !== 'word' || meansFigure(name) || meansPits(name)) return false;
    if (label === undefined) return hasPit && moves.some(([first]) => first!.text === name);
    return labels.has(label) || (hasPit && labels.size === 1 && !labels.has(undefined));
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
      if (line.length === 1 && isHeading(line) && !isLast && !below.some(isHeading)) return true;
      const isDate = isAboveRows && line.length === 2 && /^[/-]$/.test(first.after);
      const bare = line.filter(({ kind }) => kind !== 'open' && kind !== 'close');
      const isSize = bare.length === 2 && /^[x×]$/.test(first.after);
      const isTime = line.length === 2 && first.after === ':' && second!.text.length === 2;
      return isDate || (!isLast && (isScore(bare) || isSize || isTime || this.#isFigure(line)));
    }
    if (this.#isPlayers(line, below) && !line.some(({ text }) => meansVersus(text)))
      return line.some(this.#looksLikeMove) ? false : 'unclear';
    const isField = followsColon(line) && this.#tailOf(line).length < 2 && !headsMoves(line);
    if (isAboveRows || (isField && below.some(headsMoves))) return true;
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
    return this.#holdsList(line) || this.#tellsMove(line) ? 'unclear' : true;
  }

  /** Where a verdict such as `Ana wins by 4` starts in a line, or else the line's length. */
  verdictIn(line: Line): number {
    let at = line.findIndex(({ text }) => meansVerdict(text));
    if (at < 0 || line.slice(at).filter(isPit).length > 2) return line.length;
    const isName = (token: Token) => this.#isProse(token) || /^\p{Lu}\p{Ll}{2}/u.test(token.text);
    while (at > 0 && isName(line[at - 1]!)) at--;
    return at - Number(line[at - 1]?.kind === 'open');
  }

  /** Whether words below the moves may name one more, as `Ana wins with 4` and `Ana: four` do. */
  hidesMove(words: Line, isLabelled: boolean): boolean {
    const verdict = words.findIndex(({ text }) => meansVerdict(text));
    if (verdict < 0)
      return isSpelledPit(words.at(-1)!) || (isLabelled && words.slice(1, 2).some(isSpelledPit));
    const rest = words.slice(verdict + 1);
    const isScored =
      rest.some((token) => meansFigure(token.text) || /^(?:0|1[89]|[2-9]\d)$/.test(token.text)) ||
      (isNumber(rest[0]) && isNumber(rest[1])) ||
      rest.some(({ after }, i) => after === ':' && isNumber(rest[i + 1]));
    return (
      !isScored &&
      rest.some(
        (token, i) =>
          (this.#namesPit(token) || isSpelledPit(token)) && !meansBy(words[verdict + i]!.text),
      )
    );
  }

  /** Whether a line of words below the moves holds none of its own. */
  isRemark(line: Line, isLabelled: boolean, [above]: Line): boolean {
    if (!this.hasProse(line)) return this.#isFigure(line);
    const tail = this.#tailOf(line);
    const { kind, text } = line[0]!;
    const isNew = kind === 'word' && !isLabelled && text !== above!.text && !meansMove(text);
    if (meansTally(text) || (isNew && tail.length === 2 && tail[0]!.after === ':')) return true;
    const words = isScore(tail) ? line.filter((token) => !tail.includes(token)) : line;
    const holdsMoves = words.some((token, i) =>
      i === 0 ? this.#looksLikeMove(token) : this.#namesPit(token),
    );
    return this.#endsInFigure(line) || !(holdsMoves || this.#endsInMoves(line, isLabelled));
  }
}
