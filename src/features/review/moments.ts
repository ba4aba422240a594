import type { Analysis } from '../../engine/real-game';
import { type Explanation } from '../../game/faults';
import { ABOUT_REASON } from '../../game/skills';
import type { Player } from '../../game/player';
import { rewind, type Timeline } from '../../game/timeline';
import {
  findOf,
  isFault,
  reasonForFault,
  turnsTheGame,
  type Find,
  type JudgedStep,
} from './grading';

interface AtStep extends JudgedStep {
  readonly before: Timeline;
  readonly analyses: readonly Analysis[];
}

/** One card about one of a player's own moves, or that they made no fault. */
export type Moment =
  | (AtStep & Find & { kind: 'found' })
  | (AtStep & { kind: 'costliest' | 'another'; reason: Explanation | null })
  | { kind: 'clean'; player: Player; before: Timeline };

const byMost = <Each>(items: Each[], ...measures: ((each: Each) => number | boolean)[]) =>
  items.toSorted((a, b) =>
    measures.reduce((order, measure) => order || Number(measure(b)) - Number(measure(a)), 0),
  )[0];

/** Up to three: a move that they found, the one that cost most, and one that teaches something else. */
export function momentsOf(
  game: Timeline,
  player: Player,
  judged: readonly JudgedStep[],
  analyses: readonly (readonly Analysis[] | undefined)[],
): Moment[] {
  const steps = judged
    .filter((step) => step.player === player)
    .map((step) => ({
      ...step,
      before: rewind(game, step.index),
      analyses: analyses[step.index]!,
    }));

  const finds = steps.flatMap((step) => {
    const find = findOf(step.before, step.judgement.played.choice, step.analyses);
    return find?.isSure ? [{ ...step, ...find, kind: 'found' as const }] : [];
  });
  const found = byMost(
    finds,
    ({ decides }) => decides,
    ({ gap }) => gap,
  );

  const faults = steps
    .filter(({ judgement }) => isFault(judgement))
    .map((step) => ({ ...step, reason: reasonForFault(step.before, step.judgement) }));
  const lossOf = ({ judgement }: JudgedStep) => judgement.loss;
  const turns = ({ judgement }: JudgedStep) => turnsTheGame(judgement);
  const skillOf = ({ reason }: (typeof faults)[number]) =>
    reason && ABOUT_REASON[reason.reason].skill;
  const costliest = byMost(faults, lossOf, turns);
  const others = faults.filter((each) => skillOf(each) !== skillOf(costliest!));
  const another = byMost(others, ({ reason }) => reason !== null, turns, lossOf);

  const moments: (Moment | undefined)[] = [
    found,
    costliest ? { ...costliest, kind: 'costliest' } : { kind: 'clean', player, before: game },
    another && { ...another, kind: 'another' },
  ];
  return moments.filter((each) => each !== undefined);
}
