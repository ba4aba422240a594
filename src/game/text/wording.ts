import { isMove, isNumber, linesOf, type Line, type Token } from './tokens';
import { meansThen } from './vocabulary';

/* Puts other ways of writing a label, a row's number or a separator into the plain one. */

/** The name on a line such as `Ana — Today at 4:10 PM`, which a chat puts above a message. */
function senderOf(line: Line): Token | undefined {
  const time = line.findIndex(
    (token, i) =>
      isNumber(token) && token.after === ':' && /^[0-5]\d$/.test(line[i + 1]?.text ?? ''),
  );
  const end = line.findIndex(({ after }, i) => i === time - 1 || !/^[ _.']?$/.test(after));
  if (time < 1 || line[0]!.kind !== 'word' || line[end]!.after.includes(':')) return undefined;
  const name = line.slice(0, end + 1);
  const stamp = line[end]!.after.includes('[') ? [] : line.slice(end + 1);
  const mayBeMove = (token: Token) =>
    isNumber(token) && /\s$/.test(token.before) && /^\s/.test(token.after);
  if ([...name, ...stamp].some(mayBeMove)) return undefined;
  const text = name.map(({ text }) => text).join(' ');
  return { ...line[0]!, text, after: ': ', to: line[end]!.to };
}

/** Joins a name to its time, where a chat puts that on the next line. */
function withWholeHeads(lines: Line[]): Line[] {
  const goesOn = (i: number) => {
    const [name, time] = [lines[i - 1], lines[i]];
    if (!time || !name?.every(({ kind }) => kind === 'word')) return false;
    const isTime = isNumber(time[0])
      ? time.length < 4 && time[0]!.after === ':'
      : time[0]!.before.includes('-');
    return isTime && senderOf([...name, ...time]) !== undefined;
  };
  return lines.flatMap((line, i) =>
    goesOn(i) ? [] : [goesOn(i + 1) ? [...line, ...lines[i + 1]!] : line],
  );
}

/** Makes each sender the label of the line below. One such line alone is a title. */
function withSenders(written: Line[]): Line[] {
  const lines = withWholeHeads(written);
  const senders = lines.map(senderOf);
  const heads = (i: number) => senders[i] && lines[i + 1] && !senders[i + 1];
  if (lines.filter((_, i) => heads(i)).length < 2) return written;
  return lines.flatMap((line, i) => {
    if (heads(i)) return [];
    if (!heads(i - 1)) return [line];
    const [first, ...rest] = line;
    return [[{ ...senders[i - 1]!, line: first!.line }, { ...first!, before: ': ' }, ...rest]];
  });
}

/** Makes a name such as `ana1` one word. A word that comes with several numbers counts rows instead. */
function withNumberedNames(lines: Line[]): Line[] {
  const isNamed = ([word, number]: Line) =>
    word!.kind === 'word' &&
    /^_?$/.test(word!.after) &&
    isNumber(number) &&
    /^[:>]/.test(number!.after);
  const named = lines.filter(isNamed);
  const stems = new Set(named.map(([word]) => word!.text));
  const names = new Set(named.map(([word, number]) => word!.text + number!.text));
  if (stems.size < names.size) return lines;
  return lines.map((line) => {
    if (!isNamed(line)) return line;
    const { text, after, to } = line[1]!;
    return [{ ...line[0]!, text: line[0]!.text + text, after, to }, ...line.slice(2)];
  });
}

const ROMAN_UNITS = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];
const ROMAN = ['', 'x', 'xx', 'xxx', 'xl'].flatMap((tens) => ROMAN_UNITS.map((one) => tens + one));
const ALPHABET = ['', ...'abcdefghijklmnopqrstuvwxyz'];

/** Makes `I.` and `II.`, or `a)` and `b)`, into `1.` and `2.` */
function withNumerals(lines: Line[], numerals: string[]): Line[] {
  const valueOf = ([first, second]: Line) =>
    first!.kind === 'word' && second && (second.kind === 'close' || first!.after.startsWith('.'))
      ? numerals.indexOf(first!.text.toLowerCase())
      : -1;
  const [first, second] = lines.filter((line) => valueOf(line) > 0);
  const startsWell = first && valueOf(first) === 1;
  const counts = second ? valueOf(second) === 2 : numerals === ROMAN;
  if (!startsWell || !counts || !first.some(isNumber)) return lines;
  return lines.map((line) => {
    if (valueOf(line) < 1) return line;
    const number: Token = { ...line[0]!, kind: 'number', text: String(valueOf(line)), after: '. ' };
    return [number, ...line.slice(line[1]!.kind === 'close' ? 2 : 1)];
  });
}

/** Makes `2 and then 5` into `2, 5`. */
function withoutThen(line: Line, isThen: (token: Token) => boolean): Line {
  const kept: Line = [];
  for (const token of line) {
    let from = kept.length;
    while (isNumber(token) && from > 0 && isThen(kept[from - 1]!)) from--;
    if (from < kept.length && isNumber(kept[from - 1])) {
      const [previous] = kept.splice(from - 1);
      kept.push({ ...previous!, after: ', ' }, { ...token, before: ', ' });
    } else kept.push(token);
  }
  return kept;
}

export function plainlyWorded(tokens: Token[]): Token[] {
  // Portuguese joins with `e`, which is also a pit.
  const hasLetters = tokens.some((token) => /^[a-df-l]$/i.test(token.text) && isMove(token, true));
  const isThen = ({ kind, text, before }: Token) =>
    kind === 'word' &&
    /^,? $/.test(before) &&
    meansThen(text) &&
    !(hasLetters && /^e$/i.test(text));
  return [ROMAN, ALPHABET]
    .reduce(withNumerals, withNumberedNames(withSenders(linesOf(tokens))))
    .flatMap((line) => withoutThen(line, isThen));
}
