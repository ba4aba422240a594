import { wordOf, type Word } from './items';
import { signOf, SURE_ROWS, wordsOf } from './row-numbers';
import { namesNoPlayer } from './table';
import { isMove, isProse, linesOf, type Token } from './tokens';

/* Finds a table with no heading above it, in which some numbers count the moves or name the players. */

export interface Grid {
  /** The other numbers, in the order of play. */
  items: Word[];
  /** `sure` where words show that it is a table, and `likely` where it is too long for chance. */
  odds: 'sure' | 'likely' | 'possible';
}

/** All that hyphens join. */
type Cell = Token[];

function split(tokens: Token[], starts: (token: Token) => boolean): Token[][] {
  const parts: Token[][] = [];
  tokens.forEach((token, i) => {
    if (i === 0 || starts(token)) parts.push([]);
    parts.at(-1)!.push(token);
  });
  return parts;
}

const cellsOf = (tokens: Token[]): Cell[] => split(tokens, ({ before }) => before !== '-');
const valuesOf = (cells: Cell[]) => cells.map((cell) => Number(wordsOf(cell)));
const oddsOf = (length: number) => (length < SURE_ROWS ? 'possible' : 'likely');

const wordsIn = (cell: Cell, label?: string): Word[] =>
  cell.map((token, i) => wordOf(token, i > 0 ? '-' : null, label));

/** Whether values count up from 0 or 1, each coming `times` times. */
const counts = (values: number[], times = 1) =>
  values.length > times &&
  values.every((value, i) => value === Math.min(1, values[0]!) + Math.floor(i / times));

const namePlayers = (values: number[]) =>
  values[0]! <= 1 && values.every((value) => value === values[0] || value === values[0]! + 1);

/** A table on its side: a line that counts, above a line of moves or one for each player. */
function sideways(lines: Token[][], lettered: boolean): Grid | undefined {
  const [top, ...rows] = lines.map((line) => {
    const at = line.findIndex((token) => !isProse(token, lettered));
    return { lead: wordsOf(line.slice(0, at)), cells: cellsOf(line.slice(at)) };
  });
  const { lead, cells } = top!;
  const isFull = rows.every(
    (row, i) =>
      [cells.length, cells.length - i].includes(row.cells.length) &&
      row.cells.flat().every((token) => isMove(token, lettered)),
  );
  const arePlayers = rows.length === 2 && !rows.some((row) => row.lead && namesNoPlayer(row.lead));
  // Above one other line, a name heads that player's moves.
  const isCount = counts(valuesOf(cells)) && (!lead || arePlayers || namesNoPlayer(lead));
  if (!isCount || !isFull || !(rows.length === 1 || arePlayers)) return undefined;
  const hasLeads = rows.every((row) => row.lead);
  if (lead && !hasLeads) return undefined;
  const items = cells.flatMap((_, column) =>
    rows.flatMap((row, i) =>
      wordsIn(row.cells[column] ?? [], arePlayers ? row.lead || String(i) : undefined),
    ),
  );
  return { items, odds: hasLeads ? 'sure' : oddsOf(cells.length + 1) };
}

/** Rows with a column of players, or with their count anywhere but plainly in front. */
function upright(rows: Cell[][]): Grid | undefined {
  const width = rows[0]!.length;
  if (width > 3 || width < 2 || rows.some(({ length }) => length !== width)) return undefined;
  const columns = rows[0]!.map((_, i) => valuesOf(rows.map((row) => row[i]!)));
  const count = columns.findIndex((values) => counts(values) || counts(values, 2));
  const hasRoom = count < 0 || width > 2;
  const player = columns.findIndex((values, i) => hasRoom && i !== count && namePlayers(values));
  if (player < 0 && (count < 0 || counts(columns[0]!))) return undefined;
  const items = rows.flatMap((row) =>
    row.flatMap((cell, i) =>
      i === count || i === player ? [] : wordsIn(cell, row[player]?.[0]!.text),
    ),
  );
  return { items, odds: oddsOf(rows.length) };
}

/** The tables that a body may be. */
export function gridsOf(body: Token[], lettered: boolean): Grid[] {
  const [first, second] = body;
  if (!second || signOf(first!, second)) return [];
  const lines = linesOf(body);
  const rows = lines.length > 1 ? lines : split(body, ({ before }) => /[,;|] /.test(before));
  const isBare = rows.length > 1 && body.every(({ kind }) => kind === 'number');
  return [sideways(lines, lettered), isBare && upright(rows.map(cellsOf))].filter((grid) => !!grid);
}
