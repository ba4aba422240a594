import type { Layout } from './layout';

const DIRECTIONS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The nearest of `pits` that lies straight from `from` in an arrow key's direction. */
export function neighbour(
  { cells }: Layout,
  pits: readonly number[],
  from: number,
  key: string,
): number | undefined {
  const [right, down] = DIRECTIONS[key] ?? [NaN, NaN];
  const origin = cells[from]!.bowl;
  return pits
    .map((cell) => {
      const [x, y] = [cells[cell]!.bowl.x - origin.x, cells[cell]!.bowl.y - origin.y];
      return { cell, ahead: x * right + y * down, aside: Math.abs(x * down - y * right) };
    })
    .filter(({ ahead, aside }) => ahead > 1 && aside < 1)
    .sort((a, b) => a.ahead - b.ahead)[0]?.cell;
}
