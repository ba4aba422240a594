import { leastOf, mostOf } from '../../src/engine/bounds';
import { leadOf, stonesInPlay, type Position } from '../../src/game/position';
import { netGainOf, type Board } from '../../src/game/tactics';
import type { Branch, Tree } from './tree';

/** A question for the solver: whether the mover nets `goal` of the stones in play. */
export interface Task {
  readonly position: Position;
  readonly goal: number;
  /** The moves that lead there. */
  readonly path: string;
  /** How much of the whole proof it stands for, if all replies were equally hard. */
  readonly share: number;
}

/** A move that has been worked on is given up only for one that seems this many stones better. */
const LOYALTY = 0.5;
/** A stone in the store shortens a proof about as much as this much more margin does. */
const GAIN_WORTH = 0.3;

/** Final margins go in steps of two, so an estimate above this points to reaching the goal. */
const thresholdOf = ({ position, goal }: Task): number =>
  (goal + stonesInPlay(position.cells)) % 2 === 0 ? goal - 1 : goal;

/** Success needs one good move, and failure needs every move refuted. */
function tasksBelow(board: Board, tree: Tree, task: Task): Task[] {
  const { position, goal, path, share } = task;
  const branches = tree(position);
  if (!branches) return [task];
  const threshold = thresholdOf(task);
  const moveOf = ({ pit }: Branch) => board.variant.move(position, pit);
  const appealOf = (branch: Branch) =>
    branch.estimate +
    (branch.isBegun ? LOYALTY : 0) +
    (branch.estimate > threshold + 1 ? GAIN_WORTH * netGainOf(moveOf(branch)) : 0);
  const open = branches
    .filter(({ most }) => most >= goal)
    .sort((a, b) => appealOf(b) - appealOf(a));
  const succeeds = appealOf(open[0]!) > threshold;
  return (succeeds ? open.slice(0, 1) : open).flatMap((branch) => {
    const move = moveOf(branch);
    const rest = goal - netGainOf(move);
    return tasksBelow(board, tree, {
      position: move.after,
      goal: move.again ? rest : 1 - rest,
      path: path + (branch.pit + 1),
      share: succeeds ? share : share / branches.length,
    });
  });
}

/** The sign of the mover's final lead if that is proven, and otherwise what there is to work on. */
export function planFor(board: Board, tree: Tree): number | Task[] {
  const { position, variant } = board;
  const lead = leadOf(position.cells, position.turn);
  if (variant.isOver(position)) return Math.sign(lead);
  const aim = (margin: number) =>
    tasksBelow(board, tree, { position, goal: margin - lead, path: '', share: 1 });
  const branches = tree(position);
  if (!branches) return aim(1);
  const [least, most] = [lead + leastOf(branches), lead + mostOf(branches)];
  if (Math.sign(least) === Math.sign(most)) return Math.sign(least);
  const seemsAhead = branches.some(({ estimate }) => lead + estimate > 0);
  return aim(least >= 0 || (most > 0 && seemsAhead) ? 1 : 0);
}
