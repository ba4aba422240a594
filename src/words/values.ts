/** A final store difference, and whether it is proven or only an estimate. */
export interface Value {
  value: number;
  proven: boolean;
}

/** Rounds alike on both sides of zero, and never gives −0. */
export const wholeStones = (value: number): number =>
  Math.sign(value) * Math.round(Math.abs(value)) || 0;

/** Short enough for a pit. An estimate always says that it is one. */
export function signedValue({ value, proven }: Value): string {
  const stones = wholeStones(value);
  const sign = stones > 0 ? '+' : stones < 0 ? '−' : '';
  return `${proven ? '' : '≈\u2009'}${sign}${Math.abs(stones)}`;
}

export function describeValue({ value, proven }: Value): string {
  const stones = wholeStones(value);
  if (stones === 0) return proven ? 'a proven draw' : 'about even';
  return proven
    ? `a proven ${stones > 0 ? 'win' : 'loss'} by ${Math.abs(stones)}`
    : `about ${Math.abs(stones)} ${stones > 0 ? 'ahead' : 'behind'}`;
}
