import { effectOf } from '../game/effect';
import { legalMoves } from '../game/move';
import type { Position } from '../game/position';
import type { Rule } from '../game/rules';
import { biggestCapture, movesAlong, threatIn, turnsOf } from '../game/tactics';
import { stones } from './plural';
import { describeValue, type Value } from './values';

/** Why the first move of `line` is good. Each reason is checked by playing it on the board. */
export function explainHint(
  position: Position,
  rule: Rule,
  best: Value & { line: number[] },
): string {
  const [turn = [], , nextTurn = []] = turnsOf(movesAlong(position, rule, best.line));
  const first = turn[0]!;
  const { captured, again, ends } = effectOf(first);
  const capture = biggestCapture(turn);
  const threat = threatIn(position, rule);
  const planned = biggestCapture(nextTurn);

  function reason(): string {
    if (ends) return `ends the game: ${describeValue(best)}`;
    if (captured > 1) return `captures ${stones(captured)}`;
    if (again && capture)
      return `lets you go again, and leads to a capture of ${stones(capture.count)}`;
    if (again) return 'lands in your Kalah, so you go again';
    if (threat && !biggestCapture(legalMoves(first.after, rule))) {
      return `stops them capturing your pit ${threat.pit + 1}`;
    }
    if (planned) return `prepares a capture of ${stones(planned.count)}`;
    return `gains little now, but comes out best: ${describeValue(best)}`;
  }
  return `Pit ${first.pit + 1} ${reason()}.`;
}

export const SWAP_HINT = 'Swap sides: their opening left them the better one.';
export const explainFairOpening = (pit: number): string =>
  `Pit ${pit + 1} keeps the sides most even, so a swap gains them little.`;
