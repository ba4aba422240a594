import { t } from 'words:coach';
import { leadOf, wholeStones } from '../game/position';
import { reasonAgainst, reasonFor } from '../game/reasons';
import { turnsAlong, type Board } from '../game/tactics';
import { sentences } from './catalogue';
import type { Names } from './game';

/** A final store difference: exact, published, or an estimate that may have proven bounds. */
export interface Value {
  value: number;
  proven: boolean;
  least?: number;
  most?: number;
  published?: boolean;
}

/** What is sure of a value. A bound counts only if it settles who wins. */
export function certaintyOf({
  value,
  proven,
  least = -Infinity,
  most = Infinity,
  published,
}: Value) {
  const stones = wholeStones(value);
  if (proven) return { kind: 'proven', stones } as const;
  if (published) return { kind: 'published', stones } as const;
  if (least > 0 || most < 0) return { kind: 'bounded', stones: least > 0 ? least : most } as const;
  return { kind: 'estimate', stones } as const;
}

/** Short enough for a pit. An estimate or a bound always says that it is one. */
export function signedValue(value: Value): string {
  const { kind, stones } = certaintyOf(value);
  const sign = stones > 0 ? '+' : stones < 0 ? '−' : '';
  const mark =
    kind === 'estimate' ? '≈\u2009' : kind !== 'bounded' ? '' : stones > 0 ? '≥\u2009' : '≤\u2009';
  return `${mark}${sign}${Math.abs(stones)}`;
}

/** A label that stands alone, or after a colon. */
export function describeValue(value: Value): string {
  const { kind, stones } = certaintyOf(value);
  const result = stones > 0 ? 'win' : stones < 0 ? 'loss' : 'draw';
  return t(`value.${kind}`, { result, count: Math.abs(stones) });
}

/** The first turn of a line, as one suggestion: "Pit 6, then 3, then 6". */
export function describeTurn(board: Board, line: readonly number[]): string {
  const [first, ...rest] = turnsAlong(board, line)[0]!.map(({ pit }) => pit + 1);
  const start = t('turn.first', { pit: first! });
  return rest.reduce((before, pit) => t('turn.then', { before, pit }), start);
}

/** A line, turn by turn. `sides` names the seat to move first and then the other. */
export const describeLine = (board: Board, line: readonly number[], sides: Names): string =>
  turnsAlong(board, line)
    .map((turn) => turn.map(({ pit }) => pit + 1).join(', '))
    .map((pits, i) => t('line.turn', { name: sides[i % 2]!, pits }))
    .join(' → ');

export function explainHint(board: Board, best: Value & { line: readonly number[] }): string {
  const { code, values } = reasonFor(board, best.line);
  // A majority can end a game short of its value played out.
  const { ends, after, before } = board.variant.move(board.position, best.line[0]!);
  const value = describeValue(
    ends ? { value: leadOf(after.cells, before.turn), proven: true } : best,
  );
  const saysValue = code === 'for.ends' || code === 'for.quiet';
  const isSure = certaintyOf(best).kind !== 'estimate';
  return sentences(
    t(code, { ...values, value }),
    isSure && !saysValue && t('for.with-best-play', { value }),
  );
}

/** Why one line is worse than another, if there is a short reason. */
export function describeReason(board: Board, played: readonly number[], better: readonly number[]) {
  const reason = reasonAgainst(board, played, better);
  return reason && t(reason);
}

/** How a line goes on, told to the player who begins it. */
export const describeBestPlay = (board: Board, line: readonly number[]): string =>
  t('line', { line: describeLine(board, line, [t('line.you'), t('line.they')]) });

/** The reason against a line or, where there is no short one, the line itself. */
export const explainFault = (board: Board, played: readonly number[], better: readonly number[]) =>
  describeReason(board, played, better) ??
  sentences(t('against.later'), describeBestPlay(board, played));
