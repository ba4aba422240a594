import { t } from 'words:coach';
import { leadOf, wholeStones } from '../game/position';
import { reasonAgainst } from '../game/faults';
import { reasonFor } from '../game/reasons';
import type { Board } from '../game/tactics';
import { sentences } from './catalogue';

/** A final store difference: exact, published, or an estimate that may have proven bounds. */
export interface Value {
  value: number;
  proven: boolean;
  least?: number;
  most?: number;
  published?: boolean;
}

/** The same value, or with a `sign` of -1 the other player's. */
export function valueFor(
  sign: number,
  { least = -Infinity, most = Infinity, ...rest }: Value,
): Value {
  return {
    ...rest,
    value: sign * rest.value,
    ...(sign > 0 ? { least, most } : { least: -most, most: -least }),
  };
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

/** Short enough for a pit. It is never a bound, since those of different moves cannot be compared. */
export function signedValue({ value, proven, published }: Value): string {
  const stones = wholeStones(value);
  const sign = stones > 0 ? '+' : stones < 0 ? '−' : '';
  return `${proven || published ? '' : '≈\u2009'}${sign}${Math.abs(stones)}`;
}

/** A label that stands alone, or after a colon. */
export function describeValue(value: Value): string {
  const { kind, stones } = certaintyOf(value);
  const result = stones > 0 ? 'win' : stones < 0 ? 'loss' : 'draw';
  return t(`value.${kind}`, { result, count: Math.abs(stones) });
}

export function explainHint(board: Board, best: Value & { line: readonly number[] }): string {
  const { code, values } = reasonFor(board, best.line);
  // A majority can end a game short of its value played out, and then only who wins is sure.
  const { ends, after, before } = board.variant.move(board.position, best.line[0]!);
  const { kind, stones } = certaintyOf(best);
  const isSure = kind !== 'estimate';
  const side = Math.sign(stones);
  const isCutShort = isSure && kind !== 'published' && side !== 0 && board.variant.has('majority');
  const value = describeValue(
    ends
      ? { value: leadOf(after.cells, before.turn), proven: true }
      : isCutShort
        ? { value: side, proven: false, least: side, most: side }
        : best,
  );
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
  options?: { secret: boolean },
): string | null {
  const found = reasonAgainst(board, played, better, options);
  return found && t(`against.${found.reason}`, { ...found.values, ...rival });
}

/** The opponent in a puzzle, who has no name. */
export const opponent = () => ({ name: t('line.opponent'), you: false });
