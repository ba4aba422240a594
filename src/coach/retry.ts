import type { Analysis } from '../engine/analysis';
import { movesAlong, turnsOf } from '../game/tactics';
import type { Timeline } from '../game/timeline';
import { describeValue } from '../words/values';
import { judge } from './grading';
import { reasonAgainst } from './reasons';
import { describeLoss } from './review-words';
import type { Task } from './task';

/** A second try at a fault. Any move as good as the best is right. */
export function retryTask(start: Timeline, faultyPit: number, analysis: Analysis): Task {
  const { position, rules } = start;
  return {
    start,
    answer: analysis.moves[0]!.pit,
    prompt: `At move ${start.steps.length + 1} you played pit ${faultyPit + 1}. Find a better move.`,
    respond({ steps }) {
      const { pit } = steps.at(-1)!.move!;
      const { grade, loss, proven, played, best } = judge(pit, [analysis]);
      if (grade === 'best' || grade === 'good') {
        return { status: 'solved', text: `Yes. Pit ${pit + 1} gives ${describeValue(played)}.` };
      }
      const reason = reasonAgainst(position, rules.rule, played.line, best.line) ?? '';
      return {
        status: 'wrong',
        text: `Pit ${pit + 1} gives away ${describeLoss(loss, proven)}. ${reason}`,
        reply: turnAndReply(start, played.line).slice(1),
      };
    },
  };
}

/** As much of a line as is easy to watch: the mover's turn and the answer to it. */
export const turnAndReply = ({ position, rules }: Timeline, line: readonly number[]): number[] =>
  turnsOf(movesAlong(position, rules.rule, line))
    .slice(0, 2)
    .flat()
    .map(({ pit }) => pit);
