import type { Message } from './result';
import { biggestCapture, captureWithinTurn, threatIn, turnsAlong, type Board } from './tactics';

/* Every reason is read from lines played out on the board, never made up. */

export type ReasonFor = Message<`for.${
  'ends' | 'captures' | 'again-captures' | 'again' | 'defends' | 'prepares' | 'quiet'}`>;

/** Why the first move of `line` is good. */
export function reasonFor(board: Board, line: readonly number[]): ReasonFor {
  const [turn, , nextTurn = []] = turnsAlong(board, line);
  const { pit, captured, again, ends, after } = turn![0]!;
  const because = (code: ReasonFor['code'], values = {}) => ({
    code,
    values: { pit: pit + 1, ...values },
  });

  const capture = biggestCapture(turn!);
  if (ends) return because('for.ends');
  if (captured > 1) return because('for.captures', { count: captured });
  if (again && capture) return because('for.again-captures', { count: capture.count });
  if (again) return because('for.again');
  const threat = threatIn(board);
  if (threat && !captureWithinTurn({ ...board, position: after })) {
    return because('for.defends', { target: threat.pit + 1 });
  }
  const planned = biggestCapture(nextTurn);
  return planned ? because('for.prepares', { count: planned.count }) : because('for.quiet');
}
