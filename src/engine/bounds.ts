/** What is proven of a move's value. */
export interface Bounds {
  least: number;
  most: number;
}

/** The bounds on the best of some moves. */
export const leastOf = (moves: readonly Bounds[]): number =>
  Math.max(...moves.map(({ least }) => least));
export const mostOf = (moves: readonly Bounds[]): number =>
  Math.max(...moves.map(({ most }) => most));
