import type { Seat } from '../game/position';

export interface Point {
  x: number;
  y: number;
}

/** A rectangle by its centre. */
export interface Box extends Point {
  width: number;
  height: number;
}

export interface CellLayout {
  /** What a finger can hit: the bowl, its labels and the wood around them. */
  target: Box;
  bowl: Box;
  /** The strip of wood on its owner's side, for its count and labels. */
  lane: Box;
  /** Where labels go, if not in its lane. */
  spareLane?: Box;
  number: Point;
  /** Between this pit and the next. */
  arrow: Point;
  /** Where a hand hovers to sow here: between the rows, clear of the bowl. */
  hover: Point;
  near: boolean;
}

export interface Layout {
  upright: boolean;
  clockwise: boolean;
  width: number;
  height: number;
  /** From one pit's centre to the next; everything else scales with it. */
  pitch: number;
  stoneRadius: number;
  cells: CellLayout[];
}

const clamp = (value: number, min: number, max: number) => Math.max(min, Math.min(max, value));

/** Lengths along the board, in pitches. */
const STORE = 0.88;
const END = 0.16;
const BOWL = 0.87;

/**
 * Fits a board into a space, upright if the space is. It is laid out along its length, from the far
 * store to the near one, and across, from the middle out towards each player. One that is not
 * `counted` leaves no room for numbers, and a `clockwise` one is the mirror image.
 */
export function layBoard(
  width: number,
  height: number,
  pits: number,
  near: Seat,
  { counted = true, clockwise = false } = {},
): Layout {
  const upright = height > width;
  const [maxLength, maxBreadth] = upright ? [height, width] : [width, height];
  const pitches = pits + 2 * (STORE + END);
  const pitch = Math.min(maxLength / pitches, maxBreadth / (upright ? 3.4 : 2.7), 190);

  const numberLane = clamp(pitch * 0.2, counted ? 18 : 11, 30);
  const countLane = !counted ? 8 : Math.max(upright ? 44 : 32, pitch * (upright ? 0.66 : 0.46));
  const room = maxBreadth / 2 - numberLane - countLane;
  const bowlBreadth = Math.min(room, pitch * (upright ? 1.3 : 0.95));
  const half = numberLane + bowlBreadth + countLane;
  const length = pitch * pitches;

  const point = (along: number, across: number): Point =>
    upright
      ? { x: half + (clockwise ? across : -across), y: along }
      : { x: clockwise ? length - along : along, y: half + across };
  const box = (along: number, across: number, long: number, broad: number): Box => ({
    ...point(along, across),
    width: upright ? broad : long,
    height: upright ? long : broad,
  });

  const cells = Array.from({ length: 2 * pits + 2 }, (_, cell): CellLayout => {
    const pit = cell % (pits + 1);
    const isNear = (cell > pits ? 1 : 0) === near;
    const side = isNear ? 1 : -1;
    const isStore = pit === pits;
    const along = length / 2 + side * pitch * (pit - pits / 2 + (isStore ? STORE / 2 : 0.5));
    const lane = (on: number) => box(along, on * (half - countLane / 2), pitch, countLane);
    return {
      near: isNear,
      lane: lane(side),
      spareLane: isStore ? lane(-side) : undefined,
      number: point(along, side * numberLane * 0.47),
      arrow: point(
        along + side * pitch * (pit === pits - 1 ? 0.36 : 0.5),
        side * numberLane * 0.55,
      ),
      hover: point(isStore ? along - side * pitch * 0.75 : along, 0),
      target: isStore
        ? box(along, 0, pitch * STORE, 2 * half)
        : box(along, (side * half) / 2, pitch, half),
      bowl: isStore
        ? box(along, 0, pitch * STORE * 0.92, 2 * (half - countLane) - (upright ? pitch * 0.2 : 0))
        : box(along, side * (numberLane + bowlBreadth / 2), pitch * BOWL, bowlBreadth),
    };
  });

  const [short, long] = [pitch * BOWL, bowlBreadth].sort((a, b) => a - b) as [number, number];
  const bowlArea = short * (long - short) + (Math.PI * short ** 2) / 4;
  return {
    upright,
    clockwise,
    width: upright ? 2 * half : length,
    height: upright ? length : 2 * half,
    pitch,
    stoneRadius: Math.sqrt(bowlArea) * 0.119,
    cells,
  };
}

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
