import { legalPits } from '../game/position';
import { DEFAULT_RULES, type Rule } from '../game/rules';
import { begin, type Timeline } from '../game/timeline';
import type { Drill } from './lessons';
import type { Task } from './task';

/** A six-pit game that starts from `board`, written as in a link, with South to move. */
export const startingFrom = (board: string, rule: Rule): Timeline =>
  begin({ ...DEFAULT_RULES, rule }, { cells: board.split(',').map(Number), turn: 0 });

export function lessonTask({
  board,
  rule = DEFAULT_RULES.rule,
  moves = 1,
  prompt,
  isRight,
  praise,
  nudge,
}: Drill): Task {
  return {
    start: startingFrom(board, rule),
    prompt,
    respond({ steps, position }) {
      if (!isRight(steps.at(-1)!.move!)) return { status: 'wrong', text: nudge };
      const left = moves - steps.filter(({ player }) => player === 0).length;
      // The opponent moves only when it has no choice, which is how it runs out of stones.
      const theirs = position.turn === 1 ? legalPits(position) : [];
      const reply = theirs.length === 1 ? theirs : [];
      return left > 0
        ? { status: 'going', text: `Good. ${left} more to find.`, reply }
        : { status: 'solved', text: praise, reply };
    },
  };
}
