import { t } from 'words:review';
import type { Task } from '../../board/exercise.svelte';
import type { Analysis } from '../../engine/real-game';
import { moveNumber } from '../../game/move-number';
import { turnAndReply } from '../../game/tactics';
import { choiceOf, pitsOf, SWAP, type Choice, type Timeline } from '../../game/timeline';
import { valueWithin, type Value } from '../../game/value';
import { sentences } from '../../words/catalogue';
import { describeReason, describeValue, opponent } from '../../words/coach';
import { listOf } from '../../words/language.svelte';
import { isAboutSides, isFault, judge, type Judgement } from './grading';

/* What a review says. A verdict claims as much as its judgement's proof, and no more. */

type Person = { name: string; you: boolean };

export function summarise(judgements: readonly Judgement[]): string {
  const faults = judgements.filter(isFault);
  if (faults.length === 0) return t(judgements.length === 0 ? 'summary.ungraded' : 'summary.clean');
  const counts = (['blunder', 'mistake', 'slip'] as const).flatMap((grade) => {
    const count = faults.filter((fault) => fault.grade === grade).length;
    return count > 0 ? t(`count.${grade}`, { count }) : [];
  });
  return sentences(
    t('summary.sound', { sound: judgements.length - faults.length, count: judgements.length }),
    t('summary.counts', { faults: listOf(counts) }),
  );
}

function describeCost({ proof, loss, best }: Judgement): string {
  if (proof === 'result') return t(best.least > 0 ? 'verdict.win-lost' : 'verdict.draw-lost');
  return t('verdict.cost', { count: loss, proven: proof === 'stones' });
}

/** What `mover` chose, and what it cost if it was a fault. */
export function describeChoice(judgement: Judgement, mover: Person): string {
  const { proof, loss, played } = judgement;
  const cost = isFault(judgement) && describeCost(judgement);
  if (played.choice === SWAP) return sentences(t('told.swapped', mover), cost);
  const values = { ...mover, pit: played.choice + 1, count: loss, proven: proof === 'stones' };
  return cost && proof !== 'result'
    ? t('verdict.fault', values)
    : sentences(t('verdict.sound', values), cost);
}

const asEstimate = ({ value }: Value) => valueWithin(-Infinity, Infinity, value);

/** The choice that was better than a fault. Its two figures differ by the stones given away. */
export function describeBetter({ proof, best, played }: Judgement): string {
  const better = { swap: best.choice === SWAP, pit: Number(best.choice) + 1 };
  if (proof === 'result') return t('verdict.better-result', better);
  const figure = (value: Value) => describeValue(proof ? value : asEstimate(value));
  return t(better.swap ? 'verdict.better-swap' : 'verdict.better', {
    ...better,
    best: figure(best),
    played: figure(played),
  });
}

/** Why a fault was one, if there is a short reason. With `secret`, none that names the better choice. */
export function explainFault(
  before: Timeline,
  judgement: Judgement,
  rival: Person,
  { secret = false } = {},
): string | null {
  const { played, best } = judgement;
  if (!isAboutSides(before, judgement))
    return describeReason(before, [pitsOf(played.line), pitsOf(best.line)], rival, {
      loss: judgement.loss,
      secret,
    });
  if (played.choice === SWAP) return t('reason.swapped');
  if (best.choice === SWAP) return secret ? null : t('reason.stayed');
  const isOffered = played.value < 0 && !before.variant.move(before.position, played.choice).ends;
  return isOffered ? t('reason.uneven') : null;
}

/** What follows a line's first choice, as far as is easy to watch. */
export function replyIn(start: Timeline, line: readonly Choice[]): Choice[] {
  const pits = turnAndReply(start, pitsOf(line)).length;
  return line.slice(1, line.includes(SWAP) ? pits + 1 : pits);
}

/** A second try at a fault. Any choice that is no fault is right. */
export function retryTask(
  start: Timeline,
  fault: Choice,
  analysis: Analysis,
  rival = opponent(),
): Task {
  const number = moveNumber(start);
  return {
    start,
    answerAt: async () => judge(fault, [analysis]).best.choice,
    prompt:
      fault === SWAP
        ? t('again.prompt-swap', { number })
        : t('again.prompt', { number, pit: fault + 1 }),
    respond({ steps }) {
      const choice = choiceOf(steps.at(-1)!);
      const judgement = judge(choice, [analysis]);
      const { loss, proof, played } = judgement;
      const pit = Number(choice) + 1;
      if (!isFault(judgement)) {
        const key = choice === SWAP ? 'again.right-swap' : 'again.right';
        return { status: 'solved', text: t(key, { pit, value: describeValue(played) }) };
      }
      const cost =
        choice === SWAP || proof === 'result'
          ? describeCost(judgement)
          : t('again.wrong', { pit, proven: proof === 'stones', count: loss });
      return {
        status: 'wrong',
        text: sentences(cost, explainFault(start, judgement, rival, { secret: true })),
        reply: replyIn(start, played.line),
      };
    },
  };
}
