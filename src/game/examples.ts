import { DEFAULT_RULES } from './rules';
import { begin, follow, type Timeline } from './timeline';
import { variantWith, type Variant } from './variant';

/* One-move games on a small board. The real rules play them, so that a picture cannot be wrong. */

const play = ({ name }: Variant, cells: number[], pit: number): Timeline =>
  follow(begin({ ...DEFAULT_RULES, pits: 4, rule: name }, { cells, turn: 0 }), [pit]);

export function examplesOf(variant: Variant) {
  const plain = variantWith(variant.sowing, []);
  const { turkish } = variant.traits;
  /** Mangala's first stone goes back, so a pit needs one more to reach as far. */
  const reaching = (count: number) => count + Number(turkish);
  return {
    sow: play(plain, [3, 3, reaching(4), 3, 0, 3, 0, 3, 3, 0], 2),
    relay: play(plain, [2, 1, 2, 1, 0, 0, 2, 2, 1, 0], 0),
    again: play(plain, [3, reaching(3), 3, 3, 0, 3, 3, 3, 3, 0], 1),
    capture: play(plain, [reaching(2), 1, 0, 1, 0, 1, 5, 2, 1, 0], 0),
    facingNothing: play(plain, [2, 1, 0, 1, 0, 1, 0, 2, 1, 0], 0),
    evenPit: play(plain, [1, 2, 0, 3, 0, 5, 1, 2, 1, 0], 3),
    leftovers: play(variant.playedOut, [0, 0, 0, 1, 12, 2, 0, 1, 0, 8], 3),
    runOut: play(
      variant.playedOut,
      turkish ? [1, 0, 0, 0, 8, 1, 2, 3, 0, 9] : [0, 0, 0, 2, 8, 0, 1, 2, 3, 8],
      turkish ? 0 : 3,
    ),
    overHalf: play(variant, [2, 1, 2, 1, 12, 1, 2, 1, 1, 1], 3),
  };
}
