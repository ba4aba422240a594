import type { Token } from './tokens';
import { meansFigure, meansMove, meansMoves, meansPlayer } from './vocabulary';

export interface Table {
  heading: string[];
  cellOf(token: Token): number;
}

/** A title is a table's heading if the first row is cut into as many cells by the same sign. */
export function tableOf(
  title: string | undefined,
  first: Token,
  source: string,
): Table | undefined {
  const [sign] = /[\t|]|[;,](?! )/.exec(title ?? '') ?? [];
  if (!sign) return undefined;
  const startOf = ({ from }: Token) => source.lastIndexOf('\n', from) + 1;
  const cellsOf = (line: string) =>
    line
      .replace(/"[^"]*"/g, (cell) => cell.replaceAll(sign, ' '))
      .replace(/^ *\|/, '')
      .split(sign);
  const filled = (line: string) =>
    cellsOf(line.replace(/[\s|;,]{1,99}$/, '')).map((cell) => cell.replace(/["*]/g, '').trim());
  const heading = filled(title!);
  const row = filled(source.slice(startOf(first)).split('\n', 1)[0]!);
  const cellOf = (token: Token) => {
    const before = source.slice(startOf(token), token.from);
    return cellsOf(before.split('"').length % 2 ? before : `${before}"`).length - 1;
  };
  return row.length > 1 && row.length <= heading.length ? { heading, cellOf } : undefined;
}

/** Whether a column's heading is something other than a player's name. */
const namesNoPlayer = (cell: string) =>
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

/** In a table of row numbers and two players, each move belongs to its column's player. */
export const labelsByColumn = ({ heading, cellOf }: Table, moves: Token[]): Map<Token, string> =>
  new Map(
    heading.length === 3
      ? moves.map((move) => [move, String(heading[cellOf(move)]).toLowerCase()])
      : [],
  );
