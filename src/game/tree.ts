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

/** The main line in turns, with every variation under the turn that it replaces. */
export function turnsOf(tree: Tree, start: Timeline): Turn[] {
  function lineFrom(
    before: Timeline,
    first: string,
    number: number,
    repeated: Turn['moves'],
  ): Turn[] {
    const line: Turn[] = [
      { number, player: playerToMove(before), moves: repeated, variations: [] },
    ];
    for (let [game, path] = [before, first]; ;) {
      game = unwrap(replay(game, path.slice(-1)));
      const { next, comment } = tree.get(path)!;
      let turn = line.at(-1)!;
      turn.moves.push({ path, comment });
      if (next === '') return line;
      const player = playerToMove(game);
      if (player !== turn.player) {
        line.push(
          (turn = {
            number: turn.number + Number(player === Player.First),
            player,
            moves: [],
            variations: [],
          }),
        );
      }
      addVariations(turn, game, path, turn.moves);
      path += next[0];
    }
  }

  function addVariations(turn: Turn, game: Timeline, path: string, soFar: Turn['moves']): void {
    for (const move of tree.get(path)!.next.slice(1)) {
      const repeated = soFar.map(({ path }) => ({ path, comment: '' }));
      turn.variations.push(lineFrom(game, path + move, turn.number, repeated));
    }
  }

  const [first] = tree.get('')!.next;
  if (!first) return [];
  const line = lineFrom(start, first, 1, []);
  addVariations(line[0]!, start, '', []);
  return line;
}
