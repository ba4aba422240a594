import { Player } from '../player';
import type { Seat } from '../position';
import { refuse, type Refusal } from '../result';
import { advance, MAX_MOVES, playerToMove, rewind, SWAP, type Timeline } from '../timeline';
import { EMPTY_TREE, grow, type Tree } from '../tree';
import type { Item, Row, Word } from './items';
import type { Notation } from './notations';

/* Plays a text's items in one notation, and builds their tree. */

export type PlayFault =
  | 'illegal-move'
  | 'too-many-moves'
  | `text.${'too-deep' | 'early-variation' | 'row-order' | 'turn' | 'extra-moves' | 'figure'}`;

/** A move of the main line, with how it was written. */
export interface Written {
  symbol: string;
  word: Word;
  startsWord: boolean;
  /** The row that it starts. */
  row?: Row;
  player: Player;
  seat: Seat;
}

export interface Played {
  /** As far as it could be played. */
  main: Written[];
  /** How many moves were played, in all lines. */
  reached: number;
  fault?: Refusal<PlayFault>;
  moves: string;
  tree: Tree;
}

/** The main line, or a variation. */
interface Line {
  game: Timeline;
  path: string;
  /** How long the path was when the line, its last word and each of its rows began. */
  from: number;
  wordFrom: number;
  rows: Map<number, number>;
  /** Each with the length of the path that it follows. */
  comments: [number, string][];
}

const lineFrom = (game: Timeline, path: string): Line => ({
  game,
  path,
  from: path.length,
  wordFrom: path.length,
  rows: new Map(),
  comments: [],
});

const turnStartOf = ({ steps }: Timeline) =>
  1 + steps.findLastIndex(({ player }) => player !== steps.at(-1)!.player);

const turnGoesOn = (game: Timeline) =>
  !game.over && game.steps.at(-1)?.player === playerToMove(game);

/** Where a variation parts from its line: at the row that it names, or else at the last word. */
function forkOf({ game, path, rows, wordFrom }: Line, row: Row | undefined): number | undefined {
  if (!row) return Math.max(turnStartOf(game), wordFrom);
  if (rows.size === 0) return turnStartOf(game);
  let from = rows.get(row.number) ?? (rows.has(row.number - 1) ? path.length : undefined);
  while (from !== undefined && row.resumed && game.steps[from]?.player === Player.First) from++;
  return from;
}

/** Lines go in before their variations, so that no variation takes its line's place. */
function treeOf(lines: Line[]): Tree {
  const tree = new Map(EMPTY_TREE);
  for (const [i, { path, from, comments }] of lines.entries()) {
    let own = from;
    while (own < path.length && tree.has(path.slice(0, own + 1))) own++;
    for (let at = own; at < path.length; at++) grow(tree, path.slice(0, at), path[at]!);
    for (const [at, text] of comments) {
      // A comment before a variation's first move goes with the first move that is the variation's own.
      const key = path.slice(0, i > 0 && at === from ? own + 1 : at);
      const fork = tree.get(key)!;
      tree.set(key, { ...fork, comment: fork.comment + (fork.comment && text && ' ') + text });
    }
  }
  return tree;
}

class Playing {
  readonly main: Written[] = [];
  readonly lines: Line[];
  reached = 0;
  readonly #notation: Notation;
  readonly #deepest: number;
  /** The line that is being read, after those that it lies within. */
  readonly #open: Line[];
  #row: Row | undefined;

  constructor(start: Timeline, notation: Notation, deepest: number) {
    this.lines = [lineFrom(start, '')];
    this.#open = [...this.lines];
    this.#notation = notation;
    this.#deepest = deepest;
  }

  take(item: Item, at: number, items: readonly Item[]): Refusal<PlayFault> | void {
    const line = this.#open.at(-1)!;
    if (item.kind === 'word') return this.#play(item, line);
    if (item.kind === 'open') return this.#branch(line, items, at);
    if (item.kind === 'close') this.#open.pop();
    else if (item.kind === 'comment') line.comments.push([line.path.length, item.text]);
    else {
      if (!line.rows.has(item.number)) line.rows.set(item.number, line.path.length);
      if (this.#open.length === 1) this.#row = item;
    }
  }

  #branch(line: Line, items: readonly Item[], at: number): Refusal<PlayFault> | void {
    while (items[++at]!.kind === 'comment');
    const first = items[at]!;
    const row = first.kind === 'row' ? first : undefined;
    if (this.#open.length > this.#deepest) return refuse('text.too-deep', { max: this.#deepest });
    // A game with no moves may still have lines that go on from its start.
    if (line.path.length === line.from && !(row && line.from === 0))
      return refuse('text.early-variation');
    // Some people write extra moves in brackets, as `3 (6)`.
    const awaitsExtraMove =
      turnGoesOn(line.game) && turnStartOf(line.game) === line.path.length - 1;
    if (first.kind === 'word' && awaitsExtraMove)
      return refuse('text.extra-moves', { text: first.text.slice(0, 20) });
    const from = first.kind === 'close' ? line.path.length : forkOf(line, row);
    if (from === undefined)
      return refuse('text.row-order', { number: row!.number, due: Math.max(...line.rows.keys()) });
    const variation = lineFrom(rewind(line.game, from), line.path.slice(0, from));
    this.lines.push(variation);
    this.#open.push(variation);
  }

  #play(word: Word, line: Line): Refusal<PlayFault> | void {
    const { split, read, byTurns } = this.#notation;
    const isFirsts = playerToMove(line.game) === Player.First;
    if (word.mayBeRow && word.gap === ' ' && isFirsts && !turnGoesOn(line.game)) return;
    if (word.isExtra && !turnGoesOn(line.game))
      return refuse('text.figure', { text: `+${word.text.slice(0, 20)}` });
    if (!word.gap?.includes('-')) line.wordFrom = line.path.length;

    for (const [i, symbol] of split(word.text).entries()) {
      const { game, path } = line;
      const place = { number: path.length + 1, symbol: symbol.slice(0, 20) };
      const { choice, seat } = /^s$/i.test(symbol)
        ? ({ choice: SWAP, seat: undefined } as const)
        : read(symbol);
      if (byTurns && path.length > line.from && turnGoesOn(game) !== i > 0)
        return refuse('text.turn', place);
      const played = advance(game, choice, seat);
      if (!played.ok) return refuse('illegal-move', { ...place, cause: played });
      if (this.#open.length === 1) {
        const [player, row] = [playerToMove(game), this.#row];
        this.main.push({
          symbol,
          word,
          startsWord: i === 0,
          row,
          player,
          seat: game.position.turn,
        });
        this.#row = undefined;
      }
      line.game = played.value;
      line.path += choice === SWAP ? SWAP : choice + 1;
      this.reached++;
    }
  }
}

export function play(
  items: readonly Item[],
  start: Timeline,
  notation: Notation,
  deepest: number,
): Played {
  const playing = new Playing(start, notation, deepest);
  let fault: Refusal<PlayFault> | undefined;
  for (let at = 0; at < items.length && !fault; at++)
    fault = playing.take(items[at]!, at, items) ?? undefined;
  const { main, lines, reached } = playing;
  const tree = fault ? EMPTY_TREE : treeOf(lines);
  if (tree.size > MAX_MOVES + 1) fault = refuse('too-many-moves', { max: MAX_MOVES });
  return { main, reached, fault, moves: lines[0]!.path, tree };
}
