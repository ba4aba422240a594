import { accept, refuse, type Refusal, type Result } from '../result';
import { itemsOf, type Item, type ItemFault } from './items';
import { labelsOf } from './labels';
import { leadOf, rowNumbersOf, wordsOf } from './row-numbers';
import { namesNoPlayer, tableOf } from './table';
import { isProse, quoted, spanOf, type Token } from './tokens';
import { meansFigure, meansGame, meansMove } from './vocabulary';

/* Says what each token of a text's body is: a row's number, a player's label, or moves. */

export type LayoutFault = ItemFault | `text.${'unclear' | 'row-order' | 'two-games' | 'columns'}`;

export interface Layout {
  items: Item[];
  /** The other way to read it, where the numbers that count its rows may be moves. */
  unnumbered?: Item[];
  /** Words that stand on the moves' own lines, or head their columns. */
  asides: string[];
  titles: string[];
}

const isNumber = (token?: Token) => token?.kind === 'number';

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
  return [...leads.filter((lead) => wordsOf(lead) === wordsOf(leads[0]!)), endings];
}

/** How many tokens make a title such as `Game 3:` or `Kalah(6,4):`, before moves on the same line. */
function titleLength(tokens: Token[]): number {
  const colon = tokens.findIndex(({ after }) => after === ': ');
  const word = tokens.findLastIndex((token) => isProse(token, true));
  const figures = tokens.slice(word + 1, colon + 1).filter(isNumber);
  const isNamed = word >= 0 && meansFigure(tokens[word]!.text) && !meansMove(tokens[word]!.text);
  return isNamed && [1, 2].includes(figures.length) && !tokens.slice(0, word).some(isNumber)
    ? colon + 1
    : 0;
}

export function layoutOf(
  source: string,
  above: string[],
  body: Token[],
  lettered: boolean,
): Result<Layout, LayoutFault> {
  const title = body.slice(0, titleLength(body));
  const all = withoutBracketedRows(body.slice(title.length));
  const main = mainLineOf(all);
  if (!main) return refuse('text.brackets');
  const plain = main.filter(({ kind }) => kind !== 'comment');
  const table = plain[0] && tableOf(above.at(-1), plain[0], source);
  const heading = table?.heading ?? [];
  const titles = [
    ...(table ? above.slice(0, -1) : above),
    ...(title[0] ? [spanOf(source, title)] : []),
  ];

  const found = rowNumbersOf(
    main,
    lettered,
    heading.length > 2 || heading.slice(0, 1).some(namesNoPlayer),
  );
  const rows = found?.numbers ?? new Set<Token>();
  const disorder = checkOrder([...rows]);
  if (disorder) return disorder;
  const [lead, ...others] = wordsOfRows(main, rows, lettered);
  if (others.length > 1 && lead!.some(({ text }) => meansGame(text)))
    return refuse('text.two-games');
  const ofRows = new Set([...rows, ...lead!, ...others.flat()]);
  const rest = plain.filter((token) => !ofRows.has(token));
  const labels = labelsOf(rest, source, lettered, rows.size > 0);
  if (!labels.ok) return labels;

  const { byMove, heading: caption } = labels.value;
  const hasNames = rest.some((token) => isProse(token, lettered));
  const isOdd =
    heading.length === 3 && !hasNames && (!found || heading.slice(1).some(namesNoPlayer));
  if (
    heading.length > 3 ||
    isOdd ||
    (heading.length === 2 && !found && !hasNames && heading.some(namesNoPlayer))
  )
    return refuse('text.columns', quoted(heading.join(', ')));
  if (heading.length === 3 && !hasNames)
    for (const token of rest)
      byMove.set(token, String(heading[table!.cellOf(token)]).toLowerCase());

  const words = new Set(plain.filter((token) => isProse(token, lettered)));
  const tokens = all.filter((token) => !words.has(token));
  const read = (numbers: ReadonlySet<Token>) =>
    itemsOf({ source, lettered, tokens, labels: byMove }, numbers);
  const items = read(rows);
  if (!items.ok) return items;
  const unnumbered = found?.sure === false ? read(new Set()) : undefined;
  const once = others.length === 1 && lead!.length > 0 && spanOf(source, lead!);
  return accept({
    items: items.value,
    unnumbered: unnumbered?.ok ? unnumbered.value : undefined,
    titles,
    asides: [heading.join(', '), once, caption].filter((each): each is string => !!each),
  });
}
