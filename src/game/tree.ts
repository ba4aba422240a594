import { Player } from './player';
import { unwrap } from './result';
import { playerToMove, replay, type Timeline } from './timeline';

/** A position in a study. */
export interface Fork {
  /** The moves tried from here, in link notation. The first is the main one. */
  readonly next: string;
  readonly comment: string;
}

/** A game with its variations and comments, by path: the moves that lead to each position. */
export type Tree = ReadonlyMap<string, Fork>;

/** A tag of a game text that means nothing to the app, and is kept for its author. */
export type Tag = readonly [name: string, value: string];

/** All that is written about a game. */
export interface Notes {
  readonly tree: Tree;
  readonly tags: readonly Tag[];
}

const LEAF: Fork = { next: '', comment: '' };
export const EMPTY_TREE: Tree = new Map([['', LEAF]]);

/** Adds a move to a tree that is still being built, after any that are there. */
export function grow(tree: Map<string, Fork>, path: string, move: string): void {
  if (tree.has(path + move)) return;
  const fork = tree.get(path)!;
  tree.set(path, { ...fork, next: fork.next + move }).set(path + move, LEAF);
}

export function withLine(tree: Tree, moves: string): Tree {
  if (tree.has(moves)) return tree;
  const grown = new Map(tree);
  [...moves].forEach((move, i) => grow(grown, moves.slice(0, i), move));
  return grown;
}

/** The path that main moves lead to from `path`. */
export function endOfLine(tree: Tree, path = ''): string {
  for (let next; (next = tree.get(path)!.next[0]);) path += next;
  return path;
}

/** Every path, each after its parent and after the moves that are preferred to it. */
export function pathsIn(tree: Tree): string[] {
  const paths = [''];
  for (const path of paths) paths.push(...[...tree.get(path)!.next].map((move) => path + move));
  return paths;
}

/** Makes the way to `path` the main line. */
export function promoted(tree: Tree, path: string): Tree {
  const changed = new Map(tree);
  [...path].forEach((move, i) => {
    const fork = tree.get(path.slice(0, i))!;
    changed.set(path.slice(0, i), { ...fork, next: move + fork.next.replace(move, '') });
  });
  return changed;
}

/** Removes the last move of `path`, and all that follows it. */
export function pruned(tree: Tree, path: string): Tree {
  const [parent, move] = [path.slice(0, -1), path.slice(-1)];
  const fork = tree.get(parent)!;
  const kept = new Map([...tree].filter(([each]) => !each.startsWith(path)));
  return kept.set(parent, { ...fork, next: fork.next.replace(move, '') });
}

export const withComment = (tree: Tree, path: string, comment: string): Tree =>
  new Map(tree).set(path, { ...tree.get(path)!, comment: comment.trim() });

/** The run of moves that one player makes, as a list or a text shows it. */
export interface Turn {
  /** Counts pairs of turns, from 1. */
  readonly number: number;
  readonly player: Player;
  /** A variation that parts in the middle of a turn repeats the moves before, without their comments. */
  readonly moves: { path: string; comment: string }[];
  /** Lines that replace this turn. */
  readonly variations: Turn[][];
}

/** A game in turns, and the lines that go on from where it stops. */
export interface Sheet {
  readonly turns: Turn[];
  readonly sequels: Turn[][];
}

/** Lays out `mainLine` in turns, with every variation under the turn that it replaces. */
export function sheetOf(notes: Tree, start: Timeline, mainLine: string): Sheet {
  const tree = promoted(withLine(notes, mainLine), mainLine);
  const sequels: Turn[][] = [];

  /** The turn that the next move belongs to: `last` if that goes on, or else a new one. */
  function turnAfter(last: Turn | undefined, game: Timeline): Turn {
    const player = playerToMove(game);
    if (player === last?.player) return last;
    const number = last ? last.number + Number(player === Player.First) : 1;
    return { number, player, moves: [], variations: [] };
  }

  /** The line that has `move` in place of whatever comes next in `turn`. */
  function branch(turn: Turn, game: Timeline, path: string, move: string): Turn[] {
    const repeated = turn.moves.map(({ path }) => ({ path, comment: '' }));
    const first = { ...turn, moves: repeated, variations: [] };
    return walk([first], play(first, game, path + move), path + move);
  }

  function play(turn: Turn, game: Timeline, path: string): Timeline {
    turn.moves.push({ path, comment: tree.get(path)!.comment });
    return unwrap(replay(game, path.slice(-1)));
  }

  function walk(line: Turn[], game: Timeline, path: string): Turn[] {
    for (let next; (next = [...tree.get(path)!.next]).length > 0;) {
      const turn = turnAfter(line.at(-1), game);
      const branches = (moves: string[]) => moves.map((move) => branch(turn, game, path, move));
      if (path === mainLine) {
        sequels.push(...branches(next));
        break;
      }
      if (turn !== line.at(-1)) line.push(turn);
      turn.variations.push(...branches(next.slice(1)));
      game = play(turn, game, (path += next[0]));
    }
    return line;
  }

  return { turns: walk([], start, ''), sequels };
}
