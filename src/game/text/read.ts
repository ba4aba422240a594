import { parseLink, type Link, type LinkFault } from '../link';
import { Player } from '../player';
import { evenStart, otherSeat, pitCount, type Seat } from '../position';
import { checkGame } from '../record';
import { accept, refuse, type Refusal, type Result } from '../result';
import type { Rules } from '../rules';
import {
  advance,
  begin,
  MAX_MOVES,
  playerToMove,
  rewind,
  SWAP,
  type Choice,
  type Timeline,
} from '../timeline';
import { EMPTY_TREE, endOfLine, grow, type Tree } from '../tree';
import { splitHead } from './head';
import { tokenise, type Token, type TokenFault } from './tokens';

export const TEXT_LIMITS = { bytes: 1_000_000, depth: 50 };

export type TextFault =
  | TokenFault
  | 'illegal-move'
  | 'too-many-moves'
  | `text.${'too-long' | 'too-deep' | 'brackets' | 'early-variation' | 'no-moves' | 'unclear'}`;

/** What a move's text names: a choice and, if the notation says, whose it is. */
type Notation = (text: string) => { choice: Choice; seat?: Seat };

const isSwap = (text: string) => /^s/i.test(text);
const isLetter = (text: string) => /^[a-h]$/i.test(text);
const isUpper = (text: string) => text === text.toUpperCase();

/** The ways in which these moves may be meant. */
function notationsOf(texts: readonly string[], { position }: Timeline): Notation[] {
  const pits = pitCount(position.cells);
  const first = texts.find(isLetter);
  if (first) {
    const seatOf = (text: string) =>
      isUpper(text) === isUpper(first) ? position.turn : otherSeat(position.turn);
    return [
      (text) =>
        isLetter(text) ? { choice: parseInt(text, 18) - 10, seat: seatOf(text) } : { choice: NaN },
    ];
  }
  const eachFromOne: Notation = (text) => ({ choice: Number(text) - 1 });
  const roundTheBoard: Notation = (text) =>
    Number(text) > pits + 1
      ? { choice: Number(text) - pits - 2, seat: 1 }
      : { choice: Number(text) - 1, seat: 0 };
  return texts.some((text) => Number(text) > pits + 1 && Number(text) <= 2 * pits + 1)
    ? [roundTheBoard, eachFromOne]
    : [eachFromOne];
}

/** Digits with no separator at all, perhaps wrapped over lines, are a move each. */
function splitRuns(tokens: Token[]): Token[] {
  const moves = tokens.filter((token) => token.type === 'move');
  // A swap cuts a run in two, and is no separator.
  const runs = moves
    .map(({ text }) => text)
    .join(' ')
    .replace(/ s( |$)/, 's')
    .split(' ');
  if (!runs.every((run, i) => /^[\ds]+$/.test(run) && (run.length > 2 || i === runs.length - 1)))
    return tokens;
  return tokens.flatMap((token): Token[] =>
    token.type === 'move' && !isSwap(token.text)
      ? [...token.text.slice(0, MAX_MOVES + 1)].map((text) => ({ ...token, text, dotted: false }))
      : [token],
  );
}

/** A line that is being read. */
interface Line {
  game: Timeline;
  path: string;
  /** How long the path was when the line, and its last word, began. */
  from: number;
  wordFrom: number;
  /** Whether its turns are numbered, so that a number with a dot is no move. */
  numbered: boolean;
}

const turnStartOf = ({ steps }: Timeline) =>
  1 + steps.findLastIndex(({ player }) => player !== steps.at(-1)!.player);

/** A full stop may also end a list of moves, and then the number before it is a move. */
function isMoveNumber(
  tokens: readonly Token[],
  i: number,
  line: Line,
  isVariation: boolean,
): boolean {
  const [before, token, after] = [tokens[i - 1], tokens[i]!, tokens[i + 1]];
  if (token.type !== 'move' || !token.dotted || token.joined || !/^\d/.test(token.text))
    return false;
  const followsNumber = before?.type === 'move' && before.dotted;
  const leadsMoves =
    after?.type === 'comment' ||
    (after?.type === 'move' && !(after.dotted && tokens[i + 2]?.type === 'move'));
  if (line.path.length === line.from && !followsNumber)
    return leadsMoves && (isVariation || token.text === '1');
  return (
    line.numbered &&
    !followsNumber &&
    (leadsMoves || (startsPair(line.game) && Number(token.text) === pairsIn(line.game) + 1))
  );
}

/** Any pair but the first. */
const startsPair = (game: Timeline) =>
  playerToMove(game) === Player.First && game.steps.at(-1)?.player === Player.Second;

const pairsIn = ({ steps }: Timeline) =>
  steps.filter(({ player }, i) => player === Player.Second && steps[i + 1]?.player !== player)
    .length;

type Reading = { ok: true; value: Tree } | (Refusal<TextFault> & { reached: number });

function readTokens(
  tokens: readonly Token[],
  start: Timeline,
  notation: Notation,
  deepest: number,
): Reading {
  const tree = new Map(EMPTY_TREE);
  const outer: Line[] = [];
  let line: Line = { game: start, path: '', from: 0, wordFrom: 0, numbered: false };

  for (const [i, token] of tokens.entries()) {
    const stop = (code: TextFault, values = {}) => ({ ...refuse(code, values), reached: i });
    if (token.type === 'comment') {
      const fork = tree.get(line.path)!;
      const gap = fork.comment && token.text && ' ';
      tree.set(line.path, { ...fork, comment: fork.comment + gap + token.text });
    } else if (token.type === 'open') {
      if (line.path.length === line.from) return stop('text.early-variation');
      if (outer.push(line) > deepest) return stop('text.too-deep', { max: deepest });
      // A variation replaces the last word, or the whole turn if it starts with that turn's number.
      const next = tokens[i + 1];
      const from = Math.max(
        turnStartOf(line.game),
        next?.type === 'move' && next.dotted ? 0 : line.wordFrom,
      );
      line = { ...line, game: rewind(line.game, from), path: line.path.slice(0, from), from };
    } else if (token.type !== 'move') {
      if (outer.length === 0) return stop('text.brackets');
      line = outer.pop()!;
    } else if (isMoveNumber(tokens, i, line, outer.length > 0)) {
      if (token.text === '1' && outer.length === 0 && startsPair(line.game))
        return stop('text.two-games');
      line.numbered = true;
    } else {
      const { choice, seat } = isSwap(token.text)
        ? { choice: SWAP as Choice, seat: undefined }
        : notation(token.text);
      const played = advance(line.game, choice, seat);
      if (!played.ok)
        return stop('illegal-move', {
          number: line.path.length + 1,
          symbol: token.text.slice(0, 20),
          cause: played,
        });
      const move = choice === SWAP ? SWAP : String(choice + 1);
      grow(tree, line.path, move);
      if (tree.size > MAX_MOVES + 1) return stop('too-many-moves', { max: MAX_MOVES });
      if (!token.joined) line.wordFrom = line.path.length;
      line.game = played.value;
      line.path += move;
    }
  }
  return outer.length === 0 ? accept(tree) : { ...refuse('text.brackets'), reached: tokens.length };
}

/** A variation that parts in the middle of a turn repeats moves, so there are more tokens than moves. */
const MOST_TOKENS = 20 * MAX_MOVES;

/** Reads moves, comments and variations from `start`. Anything wrong refuses the text whole. */
export function readMoves(
  text: string,
  start: Timeline,
  deepest = TEXT_LIMITS.depth,
): Result<Tree, TextFault> {
  if (new Blob([text]).size > TEXT_LIMITS.bytes) return refuse('text.too-long');
  const { body, titled, unclear } = splitHead(text);
  if (unclear) return refuse('text.unclear', { text: unclear.slice(0, 60) });
  // A lone title is more likely to be moves that were mistyped.
  if (titled && body === '') return refuse('text.no-moves');
  const cut = tokenise(body);
  if (!cut.ok) return cut;
  if (cut.value.length > MOST_TOKENS) return refuse('too-many-moves', { max: MAX_MOVES });
  const tokens = splitRuns(cut.value);
  const texts = tokens.flatMap((token, i) =>
    token.type === 'move' && !(token.dotted && tokens[i + 1]?.type === 'move') ? token.text : [],
  );
  // The notation that gets furthest names the move that is really wrong.
  return notationsOf(texts, start)
    .map((notation) => readTokens(tokens, start, notation, deepest))
    .reduce((a, b) => (a.ok || (!b.ok && a.reached >= b.reached) ? a : b));
}

/** The tags that are a link's parameters too. */
const TAGS = [
  'south',
  'north',
  'computer',
  'pits',
  'stones',
  'rule',
  'pie',
  'board',
  'turn',
  'resigned',
];
const SEAT_WORDS: Record<string, string> = { south: '0', north: '1' };

const knownTags = (text: string) =>
  splitHead(text.slice(0, TEXT_LIMITS.bytes)).tags.filter(([name]) => TAGS.includes(name));

/** A text with no tags does not say by which rules it was played. */
export const namesItsRules = (text: string): boolean => knownTags(text).length > 0;

/** Reads a whole game or study. `rules` are for a text that names none. */
export function readText(
  text: string,
  rules?: Rules,
): Result<{ game: Link; tree: Tree }, TextFault | LinkFault> {
  const tags = knownTags(text).map(([name, value]) => {
    const isSeat = name === 'turn' || name === 'resigned';
    return [
      name,
      isSeat
        ? (SEAT_WORDS[value.toLowerCase()] ?? value)
        : name === 'board'
          ? value.replaceAll(' ', '')
          : value.trim(),
    ];
  });
  const query = String(new URLSearchParams(tags));
  const tagged = parseLink(query);
  if (!tagged.ok) return tagged;
  const game =
    tags.length > 0 || !rules ? tagged.value : { ...tagged.value, rules, start: evenStart(rules) };
  const tree = readMoves(text, begin(game.rules, game.start));
  if (!tree.ok) return tree;
  if (tags.length === 0 && tree.value.size === 1) return refuse('text.no-moves');
  const whole = { ...game, moves: endOfLine(tree.value) };
  const checked = checkGame(whole);
  return checked.ok ? accept({ game: whole, tree: tree.value }) : checked;
}
