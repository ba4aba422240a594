import { LEVELS, opponentOf } from '../../game/player';
import { sum } from '../../game/position';
import { timelineOf, type Game } from '../../game/record';
import { headStartOf, isSetUp } from '../../game/rematch';
import { presetOf, type Rules } from '../../game/rules';
import { HEAD_START } from '../../game/setup';
import { variantOf, type Move } from '../../game/variant';
import type { ListedGame } from '../../storage/slots';

/** This many losses in a row bring an offer. */
const RUN = 3;
const MORE_STONES = 3;

export type Advice =
  | { kind: 'lesson'; lesson: 'defending' | 'chains' }
  | { kind: 'level'; level: number }
  | { kind: 'head-start'; stones: number };

export const levelOf = ({ players, near }: Game) => players[opponentOf(near)].level;

/** One useful thing for somebody who keeps losing to a level. `played` holds this game and those before it. */
export function adviceAfter(
  game: Game,
  played: readonly ListedGame[],
  hasLearnt: (lesson: string) => boolean,
): Advice | null {
  const level = levelOf(game);
  const run = played
    .filter(({ record, outcome }) => levelOf(record) === level && outcome.winner !== null)
    .sort((a, b) => b.record.order - a.record.order)
    .slice(0, RUN)
    .filter(({ record, outcome }) => outcome.winner === opponentOf(record.near));
  if (level === null || run.length < RUN) return null;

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
  if (level > LEVELS.min) return { kind: 'level', level: level - 1 };

  const headStart = headStartOf(game);
  const stones = (headStart?.player === game.near ? headStart.stones : 0) + MORE_STONES;
  const canGive = stones <= HEAD_START.max && !game.rules.pie && !isSetUp(game);
  return canGive ? { kind: 'head-start', stones } : null;
}

/** Whether the book holds a win for the first player from these rules' even start. */
export const isSolvedStart = (rules: Rules): boolean =>
  !rules.pie &&
  presetOf({ ...rules, rule: variantOf(rules.rule).playedOut.name })?.id === 'mancala';
