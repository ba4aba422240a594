/** A final store difference with best play, in the game as it really ends. */
export interface Value {
  /** The best guess, which is always within the bounds. */
  readonly value: number;
  /** Whether the value is exact. */
  readonly proven: boolean;
  /** Proven bounds, which can settle who wins long before the margin. */
  readonly least: number;
  readonly most: number;
  /** Whether even who wins rests on somebody's published proof, which was not checked here. */
  readonly published: boolean;
}

export const valueWithin = (
  least: number,
  most: number,
  guess: number,
  published = false,
): Value => ({
  value: Math.max(least, Math.min(most, guess)),
  proven: least === most,
  least,
  most,
  published: published && Math.sign(least) !== Math.sign(most),
});

export const exactValue = (stones: number): Value => valueWithin(stones, stones, stones);

/** The same value for the other player. Taking from 0 never gives −0. */
export const opposite = ({ value, least, most, published }: Value): Value =>
  valueWithin(0 - most, 0 - least, 0 - value, published);

/** The value of a free choice among some, given with the best first. */
export const bestOf = (values: readonly Value[]): Value =>
  valueWithin(
    Math.max(...values.map(({ least }) => least)),
    Math.max(...values.map(({ most }) => most)),
    values[0]!.value,
    values[0]!.published,
  );

/** Whether it is proven to be a win, a draw or a loss. */
export const isDecided = ({ least, most }: Value): boolean => Math.sign(least) === Math.sign(most);
