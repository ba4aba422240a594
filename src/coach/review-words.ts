import type { Move } from '../game/move';
import { sum } from '../game/position';
import type { Rule } from '../game/rules';
import { describeLine } from '../words/lines';
import { plural, stones } from '../words/plural';
import { describeValue, wholeStones } from '../words/values';
import { isFault, type Grade, type Judgement } from './grading';
import { reasonAgainst } from './reasons';

export const GRADE_WORDS: Record<Grade, { name: string; sign: string }> = {
  best: { name: 'Best move', sign: '' },
  good: { name: 'Good move', sign: '' },
  slip: { name: 'Slip', sign: '?!' },
  mistake: { name: 'Mistake', sign: '?' },
  blunder: { name: 'Blunder', sign: '??' },
};

export const describeLoss = (loss: number, proven: boolean): string =>
  `${proven ? '' : 'about '}${stones(wholeStones(loss))}`;

/** The reason for a fault, or its line where there is no short one. */
export function explainFault({ before }: Move, rule: Rule, { played, best }: Judgement): string {
  return (
    reasonAgainst(before, rule, played.line, best.line) ??
    `The cost shows only later. Best play goes ${describeLine(before, rule, played.line, ['you', 'they'])}.`
  );
}

export const describeBetter = ({ best, played }: Judgement): string =>
  `Pit ${best.pit + 1} was better: ${describeValue(best)}, instead of ${describeValue(played)}.`;

export function summarise(judgements: readonly Judgement[]): string {
  const faults = judgements.filter(isFault);
  const sound = `${judgements.length - faults.length} of ${plural(judgements.length, 'choice')} were sound`;
  if (faults.length === 0)
    return judgements.length === 0 ? 'No choice has been graded.' : 'No faults found.';
  const counts = (['blunder', 'mistake', 'slip'] as const).flatMap((grade) => {
    const count = faults.filter((fault) => fault.grade === grade).length;
    return count > 0 ? [plural(count, grade)] : [];
  });
  const loss = describeLoss(
    sum(faults.map(({ loss }) => loss)),
    faults.every(({ proven }) => proven),
  );
  return `${sound}. ${counts.join(', ')}: ${loss} given away.`;
}
