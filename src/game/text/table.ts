import type { SeatFinder } from './seats';
import type { Token } from './tokens';
import { meansFigure, meansMove, meansMoves, meansPlayer } from './vocabulary';

export interface Table {
  heading: string[];
  /** The heading above each token. */
  columns: Map<Token, string | undefined>;
}

/** A line with what is in quotes made plain, so that a sign there parts no cells. */
const unquoted = (line: string, sign: RegExp) =>
  line.replace(/"[^"]*"/g, (cell) => cell.replace(sign, '*'));

function cellsOf(line: string, sign: RegExp): string[] {
  const cells = unquoted(line, sign)
    .replace(/^ *\|?/, '')
    .split(sign)
    .map((cell) => cell.replace(/["*]/g, ' ').trim());
  return cells.slice(0, cells.findLastIndex(Boolean) + 1);
}

/** The cell of each token, found in one pass over each line. */
function cellsOfTokens(tokens: Token[], source: string, sign: RegExp): number[] {
  let [start, end, cell] = [0, -1, 0];
  let cuts: number[] = [];
  return tokens.map(({ from }) => {
    if (from > end) {
      start = source.lastIndexOf('\n', from) + 1;
      const line = source.slice(start).split('\n', 1)[0]!;
      const [margin] = /^ *\|?/.exec(line)!;
      cuts = [...unquoted(line, sign).matchAll(sign)].map(({ index }) => index);
      [cuts, end, cell] = [cuts.filter((cut) => cut >= margin.length), start + line.length, 0];
    }
    while (start + (cuts[cell] ?? Infinity) < from) cell++;
    return cell;
  });
}

/**
 * A title is a table's heading if the first row is cut into as many cells by the same sign.
 * Spaces do for that only if it ends with the two seats.
 */
export function tableOf(
  title: string,
  tokens: Token[],
  source: string,
  seatOf: SeatFinder,
): Table | undefined {
  const [mark] = /[\t|]|[;,](?! )/.exec(title) ?? [];
  const sign = new RegExp(mark ? `[${mark}]` : ' +', 'g');
  const heading = cellsOf(mark ? title : title.replace(/[-–—,/]/g, ' '), sign);
  const start = source.lastIndexOf('\n', tokens[0]!.from) + 1;
  const row = cellsOf(source.slice(start).split('\n', 1)[0]!, sign);
  const hasSeats = headsSeats(heading, seatOf);
  if (!mark && !hasSeats) return undefined;
  const isCount = (cell: string) => /^1[.:)]$/.test(cell) || (mark === '\t' && cell === '1');
  if (hasSeats && heading.length === 2 && row.length === 3 && isCount(row[0]!))
    heading.unshift('#');
  if (row.length < 2 || row.length > heading.length) return undefined;
  const cells = cellsOfTokens(tokens, source, sign);
  return { heading, columns: new Map(tokens.map((token, i) => [token, heading[cells[i]!]])) };
}

export const headsSeats = (heading: string[], seatOf: SeatFinder): boolean =>
  heading.length < 4 && heading.slice(-2).map(seatOf).toSorted().join() === '0,1';

/** Whether a column's heading is something other than a player's name. */
export const namesNoPlayer = (cell: string): boolean =>
  !/\p{L}/u.test(cell) ||
  [meansMove, meansMoves, meansPlayer, meansFigure].some((means) => means(cell));

/** Whether the first column is headed as a count of rows. */
export const countsRows = ({ heading }: Table): boolean =>
  heading.length > 2 || namesNoPlayer(heading[0]!);

/** Whether a table has no column of other figures. `hasNames` says that its rows name their players. */
export function holdsOnlyMoves(
  { heading }: Table,
  isNumbered: boolean,
  hasNames: boolean,
): boolean {
  if (heading.length > 3) return false;
  if (hasNames) return true;
  if (heading.length === 3) return isNumbered && !heading.slice(1).some(namesNoPlayer);
  return isNumbered || !heading.some(namesNoPlayer);
}

/** In a table of two players, each move belongs to its column's. */
export const labelsByColumn = ({ columns }: Table, moves: Token[]): Map<Token, string> =>
  new Map(moves.map((move) => [move, String(columns.get(move))]));

/** The numbers in a column that is headed as the player's. */
export const playersIn = ({ heading, columns }: Table): Token[] => {
  const named = heading.filter(meansPlayer);
  return [...columns].flatMap(([token, cell]) =>
    named.length === 1 && cell === named[0] && token.kind === 'number' ? [token] : [],
  );
};
