import { isMove, isNumber, isProse, linesOf, type Token } from './tokens';
import { meansMove } from './vocabulary';

/* Finds the numbers that count a text's rows: those that are dressed like the first, whatever that dress is. */

export interface RowNumbers {
  readonly numbers: ReadonlySet<Token>;
  /** Whether they cannot be moves. If they can, the rules must decide. */
  readonly sure: boolean;
}

/** The words before a token, on its line. */
export function leadOf(tokens: readonly Token[], at: number, lettered: boolean): Token[] {
  let from = at;
  const { line } = tokens[at]!;
  while (from > 0 && tokens[from - 1]!.line === line && isProse(tokens[from - 1]!, lettered))
    from--;
  return tokens.slice(from, at);
}

export const wordsOf = (tokens: readonly Token[]): string =>
  tokens.map(({ text }) => text.toLowerCase()).join(' ');

const countsUp = (numbers: Token[]) =>
  numbers.every(({ text }, i) => Number(text) === Number(numbers[0]!.text) + i);

/** The sign that sets a number apart from a pit, as in `1.`, `#1`, `1)` and `1st`. */
export function signOf(token: Token, next: Token | undefined): string | undefined {
  if (token.before.endsWith('#')) return '#';
  if (token.after === '' && next && isProse(next, true)) return 'th';
  if (token.after === '- ' && next?.kind !== 'comment') return '-';
  return /^[*_]*(?: ?[.:)\]=°]|\/ )/.exec(token.after)?.[0].replace(/[*_ ]/g, '');
}

/** Of numbers that share a sign, those that are no move with a full stop after it. */
function bySign(tokens: Token[], sign: string): Token[] {
  const hasSign = (i: number) =>
    i < tokens.length && isNumber(tokens[i]!) && signOf(tokens[i]!, tokens[i + 1]) === sign;
  const numbers: Token[] = [];
  tokens.forEach((token, i) => {
    const last = numbers.at(-1);
    if (!hasSign(i)) return;
    if (last && sign === '.') {
      const isDue = (at: number) => Number(tokens[at]!.text) === Number(last.text) + 1;
      const followsNumber = tokens[i - 1] === last && !last.after.includes('\n');
      const endsRow = hasSign(i + 1) && isDue(i + 1) && i + 2 < tokens.length;
      const startsRow = token.before.includes('\n') && isDue(i);
      if (followsNumber || (!startsRow && (endsRow || i === tokens.length - 1))) return;
    }
    numbers.push(token);
  });
  return numbers;
}

/** Rows such as `Move 1 4 3`, where only a word sets the number apart. */
function byWord(tokens: Token[], first: number, lettered: boolean): RowNumbers | undefined {
  const lead = wordsOf(leadOf(tokens, first, lettered));
  const numbers = tokens.filter(
    (token, i) => isNumber(token) && wordsOf(leadOf(tokens, i, lettered)) === lead,
  );
  const words = tokens.filter((token) => isProse(token, lettered));
  const isOnlyWord = words.length === numbers.length * lead.split(' ').length;
  const hasMoves = tokens.length - words.length >= 2 * numbers.length;
  const counts = numbers.length > 1 && hasMoves && countsUp(numbers);
  return counts && (isOnlyWord || meansMove(lead))
    ? { numbers: new Set(numbers), sure: true }
    : undefined;
}

const wordsIn = (row: Token[]) => row.filter(({ before }) => before !== '-').length;

/** What parts a number from the next on its line. Any run of empty cells is one tab. */
function dressOf({ after }: Token): string {
  const dress = after.split('\n', 1)[0]!;
  return /[\t|]/.test(dress) ? '\t' : dress;
}

const LONGEST_ROW = 6;
/** Pits count up by chance for this many rows less than once in a thousand games. */
export const SURE_ROWS = 4;

/** The first column of a table, whose numbers look like any other. */
function byColumn(lines: Token[][], hasHeading: boolean): RowNumbers | undefined {
  const top = lines[0]!;
  const dress = dressOf(top[0]!);
  const isCell = dress === '\t';
  const rows = lines.filter(
    (line) => (isCell || line.length > 1) && isNumber(line[0]!) && dressOf(line[0]!) === dress,
  );
  if (rows[0] !== top || top.length < 2) return undefined;
  const numbers = rows.map(([first]) => first!);
  const gaps = rows.flatMap((row) => row.slice(1, -1).map(dressOf));
  const isUsual = /^(?:[,;]? ?|-)$/.test(dress) || gaps.length === 0 || gaps.includes(dress);
  const isTable = isCell ? wordsIn(top) === 3 : !isUsual;
  const needed = isTable ? 2 : SURE_ROWS;
  const counts = numbers.length >= needed && countsUp(numbers.slice(0, needed));
  if (hasHeading || top[1]!.kind === 'word' || counts)
    return { numbers: new Set(numbers), sure: true };

  const isShort = rows.every((row) => wordsIn(row) <= LONGEST_ROW);
  const fillsText =
    rows.length >= lines.length - 1 &&
    (rows.length > 1 || isTable || (isCell && wordsIn(top) === 2));
  return isShort && fillsText && countsUp(numbers)
    ? { numbers: new Set(numbers), sure: false }
    : undefined;
}

/** Rows on one line, as in `1 4 3; 2 6 3` and `1 - 4 3 2 - 6 3`: each starts where the first number's dress comes again. */
function byGroup(tokens: Token[]): RowNumbers | undefined {
  const dress = dressOf(tokens[0]!);
  const parts = (gap: string) => gap !== dress && gap !== '-';
  const numbers = tokens.filter(
    (token, i) => i === 0 || (parts(token.before) && dressOf(token) === dress),
  );
  const isShort = tokens.length <= LONGEST_ROW * numbers.length;
  if (numbers.length < 2 || !isShort || !countsUp(numbers)) return undefined;
  return { numbers: new Set(numbers), sure: dress === ' - ' && tokens.length > 2 * numbers.length };
}

/** A table that has lost its shape, so that every third number counts up. */
function byRhythm(tokens: Token[]): RowNumbers | undefined {
  const numbers = tokens.filter(({ before }) => before !== '-').filter((_, i) => i % 3 === 0);
  return numbers.length >= SURE_ROWS && countsUp(numbers)
    ? { numbers: new Set(numbers), sure: false }
    : undefined;
}

/** `tokens` are the main line's, with its comments. `hasHeading` is for a table whose first column is headed as a count. */
export function rowNumbersOf(
  tokens: Token[],
  lettered: boolean,
  hasHeading: boolean,
): RowNumbers | undefined {
  const at = tokens.findIndex((token) => isNumber(token) || isMove(token, lettered));
  const first = tokens[at];
  if (!first || !isNumber(first)) return undefined;
  const isStart = Number(first.text) <= 1;
  const sign = signOf(first, tokens[at + 1]);
  const plain = tokens.filter(({ kind }) => kind !== 'comment');
  const hasLead = plain[0] !== first;

  if (sign && (isStart || sign !== '-') && !(hasLead && first.after.includes('\n'))) {
    // Where every number has the sign, as in `3. 6. 2. 1.`, it sets none apart.
    const lacksSign = (token: Token, i: number) =>
      !isNumber(token) || signOf(token, tokens[i + 1]) !== sign;
    // The last of such a list may go without.
    const end = tokens.length - Number(plain.filter(isNumber).length > 2);
    const setsApart = tokens.some(
      (token, i) => i < end && isMove(token, lettered) && lacksSign(token, i),
    );
    if (setsApart) return { numbers: new Set(bySign(tokens, sign)), sure: true };
  }
  if (!isStart) return undefined;
  if (hasLead) return byWord(plain, plain.indexOf(first), lettered);
  const lines = linesOf(plain);
  return (lines.length === 1 && byGroup(plain)) || byColumn(lines, hasHeading) || byRhythm(plain);
}
