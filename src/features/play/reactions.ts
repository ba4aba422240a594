import { t } from 'words:opponents';
import * as moods from '../../board/moods';
import { opponentOf, type Player } from '../../game/player';
import { stored, sum } from '../../game/position';
import { outcomeOf, type Forfeit, type Timeline } from '../../game/timeline';

/* An opponent reacts only to the stones in the stores, which everybody can see, so it gives nothing away. */

const MOODS = {
  'my-haul': moods.glad,
  'your-haul': moods.amazed,
  'my-lead': moods.glad,
  'your-lead': moods.thoughtful,
  'my-win': moods.glad,
  'your-win': moods.glad,
  draw: moods.amazed,
};
type Occasion = keyof typeof MOODS;

/** A turn that stores this share of all the stones, and this many, is worth a look. */
const HAUL = { share: 0.1, stones: 4 };
/** A smaller lead changes hands all the time. */
const CLEAR_LEAD = 3;
/** After a remark, this many moves pass without another. */
const QUIET_MOVES = 8;

export interface Reaction {
  /** One of `moods`. */
  mood: string;
  words: string;
}

/** What each move gave the computer, playing as `me`, to react to. */
function occasionsIn({ start, steps }: Timeline, me: Player): (Occasion | null)[] {
  const haul = Math.max(HAUL.stones, HAUL.share * sum(start.cells));
  let inTurn = 0;
  let leader: Player | undefined;
  return steps.map(({ move, player }, i) => {
    if (player !== steps[i - 1]?.player) inTurn = 0;
    if (!move) return ((leader = undefined), null);
    const { before, after, again } = move;
    const [earlier, own] = [inTurn, stored(after.cells, before.turn)];
    inTurn += own - stored(before.cells, before.turn);
    const lead = 2 * own - stored(after.cells, 0) - stored(after.cells, 1);
    const overtakes = !again && lead >= CLEAR_LEAD && leader === opponentOf(player);
    if (!again && Math.abs(lead) >= CLEAR_LEAD) leader = lead > 0 ? player : opponentOf(player);
    const whose = player === me ? 'my' : 'your';
    if (earlier < haul && inTurn >= haul) return `${whose}-haul` as const;
    return overtakes ? (`${whose}-lead` as const) : null;
  });
}

/** How the computer, playing as `me`, takes the last thing that happened. */
export function reactionTo(
  timeline: Timeline,
  forfeit: Forfeit | null,
  me: Player,
): Reaction | null {
  const react = (occasion: Occasion, speaks = true, turn = timeline.steps.length) => ({
    mood: MOODS[occasion],
    words: speaks ? t(`says.${occasion}`, { variant: turn % 2 }) : '',
  });
  const { winner } = outcomeOf(timeline, forfeit);
  if (winner === 'draw') return react('draw');
  if (winner !== null) return react(winner === me ? 'my-win' : 'your-win');

  const occasions = occasionsIn(timeline, me);
  let [spokeAt, remarks] = [-Infinity, 0];
  for (const [i, occasion] of occasions.entries())
    if (occasion && i - spokeAt > QUIET_MOVES) [spokeAt, remarks] = [i, remarks + 1];
  const last = occasions.at(-1);
  return last ? react(last, spokeAt === occasions.length - 1, remarks) : null;
}
