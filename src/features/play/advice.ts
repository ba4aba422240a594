import { WEAKEST } from '../../game/opponents';
import { opponentOf } from '../../game/player';
import { sum } from '../../game/position';
import { computerIn, timelineOf, type Game } from '../../game/record';
import { HEAD_START, headStartOf, isSetUp } from '../../game/origin';
import type { Move } from '../../game/variant';
import type { ListedGame } from '../../storage/slots';

/** This many losses in a row bring an offer. */
const RUN = 3;
const MORE_STONES = 3;

export type Advice =
  { kind: 'lesson'; lesson: 'defending' | 'chains' } | { kind: 'head-start'; stones: number };

/** One useful thing for somebody who keeps losing to the computer. `played` holds their finished games against it, this one too. */
export function adviceAfter(
  game: Game,
  played: readonly ListedGame[],
  hasLearnt: (lesson: string) => boolean,
): Advice | null {
  const run = played
    .toSorted((a, b) => b.record.order - a.record.order)
    .slice(0, RUN)
    .filter(({ record, outcome }) => outcome.winner === opponentOf(record.near));
  if (run.length < RUN) return null;

  /** How much more of something the computer's moves had than the person's, in an average game. */
  const surplus = (worth: (move: Move) => number) =>
    sum(
      run.flatMap(({ record }) =>
        timelineOf(record).steps.map(
          ({ move, player }) => (move ? worth(move) : 0) * (player === record.near ? -1 : 1),
        ),
      ),
    ) / RUN;
  if (surplus(({ captured }) => captured) >= 6 && !hasLearnt('defending'))
    return { kind: 'lesson', lesson: 'defending' };
  if (surplus(({ again }) => Number(again)) >= 3 && !hasLearnt('chains'))
    return { kind: 'lesson', lesson: 'chains' };
  // Until then, the next game brings an easier opponent.
  if (computerIn(game) !== WEAKEST) return null;

  const headStart = headStartOf(game);
  const stones = (headStart?.player === game.near ? headStart.stones : 0) + MORE_STONES;
  const canGive = stones <= HEAD_START.max && !game.rules.pie && !isSetUp(game);
  return canGive ? { kind: 'head-start', stones } : null;
}
