import type { Position } from '../game/position';
import type { Rule } from '../game/rules';
import { movesAlong, turnsOf } from '../game/tactics';
import { inSentence } from './names';

/** The first turn of a line, as one suggestion: "Pit 6, then 3, then 6". */
export function describeTurn(position: Position, rule: Rule, line: readonly number[]): string {
  const [turn = []] = turnsOf(movesAlong(position, rule, line));
  return `Pit ${turn.map(({ pit }) => pit + 1).join(', then ')}`;
}

/** A line, turn by turn. `sides` names the seat to move first and then the other. */
export const describeLine = (
  position: Position,
  rule: Rule,
  line: readonly number[],
  sides: readonly [string, string],
): string =>
  turnsOf(movesAlong(position, rule, line))
    .map((turn, i) => `${inSentence(sides[i % 2]!)}: ${turn.map(({ pit }) => pit + 1).join(', ')}`)
    .join(' → ');
