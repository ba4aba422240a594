import { t } from 'words:coach';
import { wholeStones } from '../game/position';
import { reasonAgainst } from '../game/faults';
import { reasonFor, type ReasonFor } from '../game/reasons';
import type { Message } from '../game/result';
import { turnsAlong, type Board } from '../game/tactics';
import { pitsOf, SWAP, type Choice, type PieStage } from '../game/timeline';
import type { Value } from '../game/value';
import { sentences } from './catalogue';

/** What is sure of a value. A bound counts only if it settles who wins. */
export function certaintyOf({ value, proven, least, most, published }: Value) {
  const stones = wholeStones(value);
  if (proven) return { kind: 'proven', stones } as const;
  if (published) return { kind: 'published', stones } as const;
  if (least > 0 || most < 0) return { kind: 'bounded', stones: least > 0 ? least : most } as const;
  return { kind: 'estimate', stones } as const;
}

const signed = (stones: number): string =>
  `${stones > 0 ? '+' : stones < 0 ? '−' : ''}${Math.abs(stones)}`;

/** Short enough for a pit. It is never a bound, since those of different moves cannot be compared. */
export const signedValue = ({ value, proven, published }: Value): string =>
  `${proven || published ? '' : '≈\u2009'}${signed(wholeStones(value))}`;

/** For a value with no search behind it, whose figure may be no more than its bound. */
export function signedBound(value: Value): string {
  const { kind, stones } = certaintyOf(value);
  if (kind !== 'bounded' || stones !== value.value) return signedValue(value);
  return `${stones > 0 ? '≥' : '≤'}\u2009${signed(stones)}`;
}

/** A label that stands alone, or after a colon. */
export function describeValue(value: Value): string {
  const { kind, stones } = certaintyOf(value);
  const result = stones > 0 ? 'win' : stones < 0 ? 'loss' : 'draw';
  return t(`value.${kind}`, { result, count: Math.abs(stones) });
}

type HintReason = ReasonFor | Message<'for.swap' | 'for.fair-opening'>;

function reasonForChoice(board: Board, pie: PieStage, line: readonly Choice[]): HintReason {
  if (line[0] === SWAP) return { code: 'for.swap', values: {} };
  const pits = pitsOf(line);
  const seeksBalance = pie === 'opening' && !turnsAlong(board, pits)[0]!.at(-1)!.ends;
  return seeksBalance
    ? { code: 'for.fair-opening', values: { pit: pits[0]! + 1 } }
    : reasonFor(board, pits);
}

export function explainHint(
  board: Board,
  best: Value & { line: readonly Choice[] },
  pie: PieStage,
): string {
  const { code, values } = reasonForChoice(board, pie, best.line);
  const value = describeValue(best);
  const isSure = certaintyOf(best).kind !== 'estimate';
  const saysValue = code === 'for.ends' || code === 'for.quiet';
  return sentences(
    t(code, { ...values, value }),
    isSure && !saysValue && t('for.with-best-play', { value }),
  );
}

/** Why one line is worse than another, if there is a short reason. `rival` is the mover's opponent. */
export function describeReason(
  board: Board,
  [played, better]: [played: readonly number[], better: readonly number[]],
  rival: { name: string; you: boolean },
  options: { loss: number; secret?: boolean },
): string | null {
  const found = reasonAgainst(board, played, better, options);
  return found && t(`against.${found.reason}`, { ...found.values, ...rival });
}

/** The opponent in a puzzle, who has no name. */
export const opponent = () => ({ name: t('line.opponent'), you: false });
