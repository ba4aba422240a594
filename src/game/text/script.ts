import { accept, refuse, type Result } from '../result';
import type { Tag } from '../tree';
import { frameOf } from './frame';
import type { Item } from './items';
import { layoutOf, type Layout, type LayoutFault } from './layout';
import { isLongerThan, limitsOf } from './limits';
import { seatFinder } from './seats';
import { isMove, linesOf, tokenise, type Token, type Tokens } from './tokens';
import { plainlyWorded } from './wording';

/** All that can be told about a text without knowing its rules. */
export interface Script extends Layout {
  tags: Tag[];
  /** What follows the moves, and is none. */
  results: string[];
  /** The items with a score at either end taken for moves, and that score. */
  withScore?: { items: Layout['items']; text: string };
  deepest: number;
}

export type ScriptFault =
  LayoutFault | 'too-many-moves' | `text.${'too-long' | 'open-comment' | 'no-moves'}`;

function scriptIn(cut: Tokens, lettered: boolean): Result<Omit<Script, 'deepest'>, ScriptFault> {
  const frame = frameOf(cut, lettered);
  if (!frame.ok) return frame;
  const { titles, body, results, withScore } = frame.value;
  const moves = body.filter((token) => isMove(token, lettered));
  // A lone title is more likely to be moves that were mistyped.
  if (moves.length === 0 && (lettered || titles.length > 0)) return refuse('text.no-moves');
  if (
    moves.length > 0 &&
    cut.tags.some(({ from }) => from > moves[0]!.from && from < moves.at(-1)!.from)
  )
    return refuse('text.two-games');
  const tags = cut.tags.map(({ tag }) => tag);
  const page = { source: cut.source, above: titles, lettered, seatOf: seatFinder(tags) };
  const layout = layoutOf(page, body);
  if (!layout.ok) return layout;
  const other = withScore && layoutOf(page, withScore.body);
  const seated = (item: Item): Item =>
    item.kind === 'word' && item.label ? { ...item, seat: page.seatOf(item.label) } : item;
  return accept({
    ...layout.value,
    items: layout.value.items.map(seated),
    results,
    tags,
    withScore: other?.ok ? { items: other.value.items, text: withScore!.text } : undefined,
  });
}

/** How many letters stand on lines that hold only lettered moves, other than a word such as `Dad` or `gg`. */
const lettersIn = (tokens: Token[]) =>
  linesOf(tokens)
    .filter((line) => line.every((token) => token.kind === 'word' && isMove(token, true)))
    .map((line) => line.map(({ text }) => text))
    .filter((words) => !words.every((word) => /^\p{Lu}\p{Ll}{2}/u.test(word)))
    .filter((words) => words.length > 1 || !/^(?:[a-z]+|GG)$/.test(words[0]!))
    .flat()
    .join('').length;

export function parseText(text: string): Result<Script, ScriptFault> {
  const { bytes, tokens, depth } = limitsOf(text);
  if (isLongerThan(text, bytes)) return refuse('text.too-long');
  const written = tokenise(text, tokens);
  if (!written.ok) return written;
  const cut = { ...written.value, tokens: plainlyWorded(written.value.tokens) };
  // Letters are moves only in a text that has no use for numbers as moves. Elsewhere they are words.
  const hasLetters = cut.tokens.some((token) => token.kind === 'word' && isMove(token, true));
  const lettered = hasLetters ? scriptIn(cut, true) : undefined;
  const numbered = lettered?.ok ? lettered : scriptIn(cut, false);
  const numbers = numbered.ok
    ? numbered.value.items.length
    : Number(numbered.code !== 'text.no-moves');
  // A few numbers beside a line of lettered moves are not the game.
  if (lettered?.ok === false && numbers <= lettersIn(cut.tokens)) return lettered;
  return numbered.ok ? accept({ ...numbered.value, deepest: depth }) : numbered;
}

/** Whether the start of a file has tags, or more than titles, whether or not it can be read. */
export function mayHoldGame(start: string): boolean {
  const cut = tokenise(start, Infinity);
  if (!cut.ok || cut.value.tags.length > 0) return true;
  const script = parseText(start);
  return script.ok ? script.value.items.length > 0 : script.code !== 'text.no-moves';
}
