import { accept, refuse, type Refusal, type Result } from '../result';
import { gridsOf, type Grid } from './grid';
import { itemsOf, type Item, type ItemFault } from './items';
import { labelsOf } from './labels';
import { leadOf, rowNumbersOf, wordsOf } from './row-numbers';
import type { SeatFinder } from './seats';
import {
  countsRows,
  headsSeats,
  holdsOnlyMoves,
  labelsByColumn,
  playersIn,
  tableOf,
} from './table';
import { isNumber, isProse, quoted, spanOf, type Token } from './tokens';
import {
  meansFigure,
  meansGame,
  meansMonth,
  meansMove,
  meansMoves,
  meansStones,
} from './vocabulary';

/* Says what each token of a text's body is: a row's number, a player's label, or moves. */

export type LayoutFault = ItemFault | `text.${'unclear' | 'row-order' | 'two-games' | 'columns'}`;

export interface Layout {
  items: Item[];
  /** The other way to read it, where the numbers that count its rows may be moves. */
  unnumbered?: Item[];
  /** The other ways to read it, where it may be a table with no heading. */
  grids: Grid[];
  /** Whether each line has a cell for each player, in whichever order. */
  hasColumns?: boolean;
  /** Words that only head the moves or their columns. */
  asides: string[];
  titles: string[];
}

/** Makes `(1) 4 3 (2) 6 3` into `1) 4 3 2) 6 3`. */
function withoutBracketedRows(tokens: Token[]): Token[] {
  const startsAt = (i: number) =>
    tokens[i]?.kind === 'open' && isNumber(tokens[i + 1]) && tokens[i + 2]?.kind === 'close';
  if (!startsAt(0) || tokens[1]!.text !== '1' || tokens.length < 4) return tokens;
  return tokens.flatMap((token, i) => {
    if (startsAt(i) || startsAt(i - 2)) return [];
    return startsAt(i - 1) ? { ...token, before: tokens[i - 1]!.before, after: ') ' } : token;
  });
}

/** The tokens outside all variations, or null if the brackets do not match. */
function mainLineOf(tokens: Token[]): Token[] | null {
  const main = [];
  let depth = 0;
  for (const token of tokens) {
    if (token.kind === 'open') depth++;
    else if (token.kind === 'close') depth--;
    else if (depth === 0) main.push(token);
    if (depth < 0) return null;
  }
  return depth === 0 ? main : null;
}

function checkOrder(numbers: Token[]): Refusal<LayoutFault> | undefined {
  let due = Math.min(1, Number(numbers[0]?.text));
  for (const { text, after } of numbers) {
    const number = Number(text);
    // `1...` takes up a row again.
    if (number === due - 1 && /\.\./.test(after)) continue;
    if (number === due) due++;
    else return number === 1 ? refuse('text.two-games') : refuse('text.row-order', { number, due });
  }
}

/** The words that belong to the row numbers, as in `Move 1` and `1st`. */
function wordsOfRows(main: Token[], rows: ReadonlySet<Token>, lettered: boolean): Token[][] {
  const leads = main.flatMap((token, i) => (rows.has(token) ? [leadOf(main, i, lettered)] : []));
  const endings = main.filter(
    (token, i) => rows.has(main[i - 1]!) && token.before === '' && isProse(token, true),
  );
  const usual = wordsOf(leads[0] ?? []);
  return [...leads.filter((lead) => wordsOf(lead) === usual), endings];
}

/** How many tokens make a title such as `Game 3:`, `3 May:` or `Kalah(6,4):`, before moves on the same line. */
function titleLength(tokens: Token[]): number {
  const colon = tokens.findIndex(({ after }) => after === ': ');
  const at = tokens.findLastIndex((token) => isProse(token, true));
  if (at < 0 || at > colon) return 0;
  const word = tokens[at]!.text;
  const [before, after] = [tokens.slice(0, at), tokens.slice(at, colon + 1)].map(
    (part) => part.filter(isNumber).length,
  );
  const isNamed = (meansFigure(word) || meansMonth(word)) && !meansMove(word);
  const mayFollow = meansMonth(word) || meansStones(word);
  return isNamed && (before ? before === 1 && mayFollow : [1, 2].includes(after!)) ? colon + 1 : 0;
}

/** `main` without its row numbers and their words, and any words that stand before a lone row. */
function withoutRows(main: Token[], rows: ReadonlySet<Token>, lettered: boolean) {
  const [lead = [], ...others] = wordsOfRows(main, rows, lettered);
  const ofRows = new Set([...rows, ...lead, ...others.flat()]);
  const recurs = others.length > 1;
  return {
    rest: main.filter((token) => token.kind !== 'comment' && !ofRows.has(token)),
    caption: recurs ? [] : lead,
    countsGames: recurs && lead.some(({ text }) => meansGame(text)),
  };
}

/** Numbers such as `1:` and `2:` that keep coming back stand for the players. */
const namePlayers = (numbers: Token[]) =>
  numbers.length > 2 &&
  numbers.every(({ text, after }) => /^[12]$/.test(text) && after.startsWith(':'));

/** A text with its titles and results taken off. */
export interface Page {
  source: string;
  above: string[];
  lettered: boolean;
  seatOf: SeatFinder;
}

/** Lays a body out with some of its numbers taken for the players' names. */
function withPlayers(page: Page, body: Token[], numbers: Token[]): Result<Layout, LayoutFault> {
  const players = new Set(numbers.map(({ from }) => from));
  return layoutOf(
    page,
    body.map((token) => (players.has(token.from) ? { ...token, kind: 'word' } : token)),
  );
}

export function layoutOf(page: Page, body: Token[]): Result<Layout, LayoutFault> {
  const { source, above, lettered, seatOf } = page;
  const title = body.slice(0, titleLength(body));
  const all = withoutBracketedRows(body.slice(title.length));
  const main = mainLineOf(all);
  if (!main) return refuse('text.brackets');
  const plain = main.filter(({ kind }) => kind !== 'comment');
  const table = plain[0] && tableOf(above.at(-1) ?? '', plain, source, seatOf);
  const players = table ? playersIn(table) : [];
  if (players.length > 0) return withPlayers(page, body, players);
  const grids = table ? [] : gridsOf(body, lettered);
  const sure = grids.find(({ odds }) => odds === 'sure');
  if (sure) return accept({ items: sure.items, grids: [], titles: above, asides: [] });

  const hasOnlySeats = table?.heading.length === 2 && headsSeats(table.heading, seatOf);
  const found = hasOnlySeats
    ? undefined
    : rowNumbersOf(main, lettered, table !== undefined && countsRows(table));
  const rows = found?.numbers ?? new Set<Token>();
  const disorder = checkOrder([...rows]);
  if (disorder && namePlayers([...rows])) return withPlayers(page, body, [...rows]);
  if (disorder) return grids.length > 0 ? refuse('text.rows') : disorder;
  const { rest, caption, countsGames } = withoutRows(main, rows, lettered);
  if (countsGames) return refuse('text.two-games');

  const hasNames = rest.some((token) => isProse(token, lettered));
  const heading = table?.heading.join(', ') ?? '';
  if (table && !holdsOnlyMoves(table, rows.size > 0, hasNames))
    return refuse('text.columns', quoted(heading));
  const labels = labelsOf(rest, source, lettered, rows.size > 0);
  if (!labels.ok) return labels;
  const hasColumns = table && !hasNames && (table.heading.length === 3 || rows.size === 0);

  const words = new Set(plain.filter((token) => isProse(token, lettered)));
  const moves = {
    source,
    lettered,
    tokens: all.filter((token) => !words.has(token)),
    labels: hasColumns ? labelsByColumn(table, rest) : labels.value.byMove,
  };
  const items = itemsOf(moves, rows);
  if (!items.ok) return items;
  const unnumbered = found?.sure === false ? itemsOf(moves, new Set()) : undefined;
  if (unnumbered?.ok === false) return unnumbered;

  const leads = [title, caption, labels.value.heading ?? []]
    .filter(({ length }) => length > 0)
    .map((tokens) => spanOf(source, tokens));
  const isHeading = (text: string) => meansMove(text) || meansMoves(text);
  return accept({
    items: items.value,
    unnumbered: unnumbered?.value,
    grids,
    hasColumns,
    titles: [...(table ? above.slice(0, -1) : above), ...leads.filter((text) => !isHeading(text))],
    asides: [heading, ...leads.filter(isHeading)].filter(Boolean),
  });
}
