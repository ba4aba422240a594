import { tokenise } from './tokens';

/* Parts a text's tags and title from its moves. */

const TAG = /^\[\s*(\w+)\s+["“„](.*)["”“]\s*\]$/;
/** Several tags may share a line. */
const BETWEEN_TAGS = /(?<=["”“]\s{0,9}\])\s*(?=\[\w+\s+["“„])/;
const DATE = /^(?:\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2\d{4})\b/;
/** A word that no notation could be. */
const PROSE = /\p{L}{2}|\p{Lo}/u;
const STARTS_WITH_MOVES = /^(?:\d\d?|[a-h])[\s.,;)\p{Pd}]+(?:\d\d?|[a-h])(?![\p{L}\d])/iu;
const NAMES_MOVES = /^(?:moves?|opening|line)\W*$/i;
const NAMES_SEAT = /^(?:south|north)\W*$/i;
const NAMES_FIGURE = /\b(?:vs?|versus|score|result|kalah|mancala|round)\b|^game$/i;
const LONGEST_TITLE = 200;
const MOST_TITLES = 50;

/** How many moves some text is before any bracket, if it is nothing but moves. */
function countMoves(text: string, mayBeLettered: boolean): number {
  const cut = tokenise(text);
  const tokens = cut.ok ? cut.value : [];
  const bracket = tokens.findIndex(({ type }) => type !== 'move');
  const moves = tokens.flatMap((token, i) =>
    token.type === 'move' && (bracket < 0 || i < bracket) ? token.text : [],
  );
  const isPit = (each: string) =>
    /^(?:[1-9]|1[0-7]|[1-8]{3,})$/.test(each) || (mayBeLettered && /^\D/.test(each));
  return moves.every(isPit)
    ? moves.reduce((count, { length }) => count + (length > 2 ? length : 1), 0)
    : 0;
}

/** Where in a line its moves start, or else whether it is a title or may be either. */
function movesIn(line: string, isLast: boolean): number | 'title' | 'unclear' {
  const start = line.slice(0, LONGEST_TITLE).split('{')[0]!;
  if (DATE.test(start)) return 'title';
  const cut = tokenise(start);
  const isScore = cut.ok && cut.value.length === 0 && !line.includes('{');
  if (isScore) return 'title';
  if (cut.ok || !PROSE.test(start) || line.startsWith('[') || STARTS_WITH_MOVES.test(start))
    return 0;

  for (const { index, 0: gap } of start.matchAll(/[:\s]+/g)) {
    const [label, at] = [start.slice(0, index), index + gap.length];
    const isNamed = NAMES_MOVES.test(label);
    const count = countMoves(start.slice(at), isNamed);
    if (count === 0) continue;
    if (isNamed || (isLast && count > 1 && gap.includes(':'))) return at;
    const mayBeTurn = gap.includes(':') || NAMES_SEAT.test(label);
    const isFigure = NAMES_FIGURE.test(label) ? count <= 2 : count === 1 && !mayBeTurn;
    return isFigure ? 'title' : 'unclear';
  }
  return line.includes('{') ? 0 : 'title';
}

/** Lines such as `2 5 4-1`, which count up from 1 and hold a pair of turns each, get their dots. */
function dotted(lines: string[]): string[] {
  const rows = lines.map((line) => line.trim().split(/[\s,;]+/)).filter(([first]) => first);
  const isTable = rows.every(
    (row, i) =>
      row[0] === String(i + 1) && (row.length === 3 || (row.length === 2 && i === rows.length - 1)),
  );
  return isTable && rows.length > 1
    ? rows.map(([number, ...turns]) => `${number}. ${turns.join(' ')}`)
    : lines;
}

export interface Head {
  /** A tag's name is in lower case. */
  tags: [string, string][];
  titled: boolean;
  /** A line that ends in what may be moves, and so cannot be skipped as a title. */
  unclear?: string;
  body: string;
}

export function splitHead(text: string): Head {
  const lines = text.trim().split(/\r\n?|\n/);
  const tags: Head['tags'] = [];
  let titles = 0;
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
    if (!/[\p{L}\p{N}{(]/u.test(line)) continue;
    const at = titles < MOST_TITLES ? movesIn(line, i === lines.length - 1) : 0;
    if (at === 'unclear') return { tags, titled: true, unclear: line, body: '' };
    if (at === 'title') titles++;
    else {
      const body = dotted([raw.trimStart().slice(at), ...lines.slice(i + 1)]).join('\n');
      return { tags, titled: titles > 0, body };
    }
  }
  return { tags, titled: titles > 0, body: '' };
}
