import { accept, refuse, type Result } from '../result';
import { isScore, LineJudge } from './line-judge';
import { linesOf, quoted, spanOf, type Line, type Token, type Tokens } from './tokens';
import { meansFigure } from './vocabulary';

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

const MOST_LINES = 50;

/** A line as it was written, with the signs at its ends but no tag or comment. */
function writtenLine(source: string, line: Line): string {
  const [from, to] = [line[0]!.from, line.at(-1)!.to];
  const [lead] = /[^\n\]}]*$/.exec(source.slice(Math.max(0, from - 99), from))!;
  const [trail] = /^[^\n[{]*/.exec(source.slice(to, to + 99))!;
  return (lead.replace(/^[ \ufeff]+/, '') + source.slice(from, to) + trail).trimEnd();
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
): Result<Frame, 'text.unclear' | 'text.figure'> {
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
    const isRemark = !isOnly && judge.isRemark(line, isLabelled, lines.at(-2)!);
    const result = line.splice(
      isRemark ? 0 : verdict < line.length ? verdict : scoreIn(line, isOnly),
    );
    if (result.length === 0) break;
    if (judge.hidesMove(result, isLabelled))
      return refuse('text.figure', quoted(spanOf(source, result)));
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
    results: results.map((line) => spanOf(source, line) + /^[.!?]*/.exec(line.at(-1)!.after)![0]),
    withScore: score && {
      body: without(asides.filter((line) => !isScore(line))),
      text: spanOf(source, score),
    },
  });
}
