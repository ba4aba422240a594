import { Player } from './player';
import { evenStart, mirroredStart, samePosition, stored, sum, type Position } from './position';
import { variantOf } from './variant';
import { type Rules, presetOf, type HeadStart, withHeadStart } from './rules';

/* What kind of start a game had. */

/** How the stones came to lie as they do at a start, whoever moves first. */
export function originOf(rules: Rules, { cells }: Position): 'even' | 'dealt' | 'set' {
  const start: Position = { cells, turn: 0 };
  if (samePosition(start, evenStart(rules))) return 'even';
  const row = cells.slice(0, rules.pits);
  const dealt = samePosition(start, mirroredStart(row)) && sum(row) === rules.pits * rules.stones;
  return dealt ? 'dealt' : 'set';
}

export const HEAD_START = { min: 1, max: 12 } as const;

interface Start {
  readonly rules: Rules;
  readonly start: Position;
}

/** Stones in one store, at a start that is otherwise even or dealt. */
export function headStartOf({ rules, start }: Start): HeadStart | null {
  const [south, north] = [stored(start.cells, 0), stored(start.cells, 1)];
  if (south > 0 === north > 0 || originOf(rules, withHeadStart(start, null)) === 'set') return null;
  return { player: south > 0 ? Player.First : Player.Second, stones: south + north };
}

/** Whether a game began from a position that somebody set up, and not as a game does. */
export const isSetUp = (game: Start): boolean =>
  originOf(game.rules, game.start) === 'set' && !headStartOf(game);

/** Whether the book holds a win for the first player from these rules' even start. */
export const isSolvedStart = (rules: Rules): boolean =>
  !rules.pie &&
  presetOf({ ...rules, rule: variantOf(rules.rule).playedOut.name })?.id === 'mancala';
