import { OPPONENTS, STRONGEST, type OpponentId } from './opponents';
import { isSolvedStart } from './origin';
import { Player } from './player';
import ratings from './ratings.json';
import { PRESETS, SMALL_RULES, type Rules } from './rules';
import { variantOf } from './variant';

/** The opponents' ratings on the measured board that is most like this one. */
export function ratingsUnder({ pits, rule }: Rules): Readonly<Record<OpponentId, number>> {
  if (pits <= SMALL_RULES.pits) return ratings.small;
  const { sowing } = variantOf(rule);
  return ratings[
    PRESETS.find((each) => variantOf(each.rules.rule).sowing === sowing)?.id ?? 'mancala'
  ];
}

/** Whether the opponent moves first from an even start that it has proven won. */
export const isHopeless = (id: OpponentId, rules: Rules, seat: Player): boolean =>
  id === STRONGEST && seat === Player.Second && isSolvedStart(rules);

/** The opponent who gives somebody of this strength the most even game from this seat. */
export function evenOpponent(strength: number, rules: Rules, seat: Player): OpponentId {
  const table = ratingsUnder(rules);
  const distance = (id: OpponentId) => Math.abs(table[id] - strength);
  return OPPONENTS.filter((id) => !isHopeless(id, rules, seat)).reduce((best, id) =>
    distance(id) < distance(best) ? id : best,
  );
}
