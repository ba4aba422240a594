import { dealStart } from '../game/deal';
import { computer, person } from '../game/player';
import { evenStart, other } from '../game/position';
import type { Random } from '../game/random';
import type { Setup } from '../game/record';
import type { Settings } from '../storage/settings';

/** The new-game dialog's answers. `names` are the near player's and the far player's. */
export type Choices = Settings['newGame'];

export function setupFrom(choices: Choices, random: Random): Setup {
  const { opponent, names, level, rules, randomStart } = choices;
  const near = opponent === 'person' ? 0 : choices.seat;
  const me = person(names[0], opponent === 'computer' ? 0 : near);
  const rival = opponent === 'computer' ? computer(level) : person(names[1], other(near));
  return {
    rules,
    start: randomStart ? dealStart(rules, random) : evenStart(rules),
    players: near === 0 ? [me, rival] : [rival, me],
    near,
    remote: opponent === 'remote',
  };
}
