import { t } from 'words:review';
import type { Task } from '../../board/exercise.svelte';
import type { Analysis } from '../../engine/analysis';
import { sum } from '../../game/position';
import { turnAndReply } from '../../game/tactics';
import type { Timeline } from '../../game/timeline';
import { sentences } from '../../words/catalogue';
import { describeReason, describeValue, opponent } from '../../words/coach';
import { listOf } from '../../words/language.svelte';
import { isFault, judge, type Judgement } from './grading';

export function summarise(judgements: readonly Judgement[]): string {
  const faults = judgements.filter(isFault);
  if (faults.length === 0) return t(judgements.length === 0 ? 'summary.ungraded' : 'summary.clean');
  const counts = (['blunder', 'mistake', 'slip'] as const).flatMap((grade) => {
    const count = faults.filter((fault) => fault.grade === grade).length;
    return count > 0 ? t(`count.${grade}`, { count }) : [];
  });
  return sentences(
    t('summary.sound', { sound: judgements.length - faults.length, count: judgements.length }),
    t('summary.faults', {
      faults: listOf(counts),
      count: sum(faults.map(({ loss }) => loss)),
      proven: faults.every(({ proven }) => proven),
    }),
  );
}

/** A second try at a fault. Any move as good as the best is right. */
export function retryTask(
  start: Timeline,
  faultyPit: number,
  analysis: Analysis,
  rival = opponent(),
): Task {
  return {
    start,
    answer: analysis.moves[0]!.pit,
    prompt: t('again.prompt', { number: start.steps.length + 1, pit: faultyPit + 1 }),
    respond({ steps }) {
      const judgement = judge(steps.at(-1)!.move!.pit, [analysis]);
      const { loss, proven, played, best } = judgement;
      const pit = played.pit + 1;
      if (!isFault(judgement)) {
        return { status: 'solved', text: t('again.right', { pit, value: describeValue(played) }) };
      }
      const cost = t('again.wrong', { pit, proven, count: loss });
      return {
        status: 'wrong',
        text: sentences(
          cost,
          describeReason(start, [played.line, best.line], rival, { secret: true }),
        ),
        reply: turnAndReply(start, played.line).slice(1),
      };
    },
  };
}
