import type { Rules } from '../../game/rules';
import { readText } from '../../game/text/read';
import { writeMoves } from '../../game/text/write';
import { timelineOf } from '../../game/record';

const turnsIn = (text: string) =>
  text
    .replace(/\p{Pd}/gu, '-')
    .replace(/\d+\.+|[^\d\s-]/g, '')
    .trim()
    .split(/\s+/)
    .join(' ');

/**
 * Of the rules under which a text is legal, the first under which its hyphens are extra moves, or else
 * under which its game is over at the last move, or else the first of all.
 */
export function fittingRules(text: string, choices: readonly Rules[]): Rules | undefined {
  const games = choices.flatMap((rules) => {
    const read = readText(text, rules);
    return read.ok ? read.value.game : [];
  });
  const hasItsTurns = games.find((game) => {
    const turns = turnsIn(writeMoves(game));
    return turns.includes('-') && turnsIn(text).includes(turns);
  });
  return (hasItsTurns ?? games.find((game) => timelineOf(game).over) ?? games[0])?.rules;
}
