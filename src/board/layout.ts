import { SEATS, type Seat } from '../game/position';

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
  /** The part of the bowl that stones may lie in. */
  floor: Box;
  /** The strip of wood for its count, and for a pit's badge. */
  lane: Box;
  /** Where a store's badge goes. */
  spareLane?: Box;
  /** What names the cell: a pit's number on the arrow, or the owner's emblem on a store's rim. */
  sign: Box;
  /** Where a hand hovers to sow here: between the rows, clear of the bowl. */
  hover: Point;
  near: boolean;
}

/** Runs along a player's edge, and turns the corner into their store. */
export interface Arrow {
  tail: Point;
  corner: Point;
  tip: Point;
}

export interface Layout {
  upright: boolean;
  /** Whether a pit's badge goes under or over its count, for want of room beside it. */
  stacked: boolean;
  width: number;
  height: number;
  /** From one pit's centre to the next; everything else scales with it. */
  pitch: number;
  stoneRadius: number;
  cells: CellLayout[];
  /** By seat. */
  arrows: Arrow[];
  /** The thickness of the mover's arrow. */
  arrowWidth: number;
}

const clamp = (value: number, min: number, max: number) => Math.max(min, Math.min(max, value));

/** Lengths along the board, in pitches. */
const STORE = 0.88;
const END = 0.16;
const BOWL = 0.88;

/** In pixels, the least pitch that holds a count and a badge side by side. */
const ROOMY_PITCH = 68;

/** The breadths of half a board, from the middle out: gutter, bowl, the counts' lane, the arrow's track. */
function breadths(most: number, pitch: number, upright: boolean, counted: boolean) {
  const gutter = pitch * 0.07;
  const track = counted ? clamp(pitch * 0.28, 20, 36) : 16;
  const lyingLane = pitch < ROOMY_PITCH ? 37 : Math.max(22, pitch * 0.28);
  const lane = !counted ? 0 : upright ? clamp(pitch * 0.5, 42, 80) : lyingLane;
  const bowl = Math.min(most - gutter - lane - track, pitch * (upright ? 1.7 : 1.15));
  return { gutter, bowl, lane, track, half: gutter + bowl + lane + track };
}

/**
 * Fits a board into a space, upright if the space is. It is laid out along its length, from the far
 * store to the near one, and across, from the middle out towards each player. One that is not
 * `counted` leaves no room for numbers or emblems, and a `clockwise` one is the mirror image.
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
  const length = pitch * pitches;
  const { gutter, bowl, lane, track, half } = breadths(maxBreadth / 2, pitch, upright, counted);

  const point = (along: number, across: number): Point =>
    upright
      ? { x: half + (clockwise ? across : -across), y: along }
      : { x: clockwise ? length - along : along, y: half + across };
  /** Both ways are measured from the board's centre: on towards the seat's store, and out to its edge. */
  const place = (seat: Seat, on: number, out: number) =>
    seat === near ? point(length / 2 + on, out) : point(length / 2 - on, -out);
  /** A box that is `long` along the board, and reaches across it `from` one line `to` another. */
  const box = (seat: Seat, on: number, long: number, from: number, to: number): Box => ({
    ...place(seat, on, (from + to) / 2),
    width: upright ? to - from : long,
    height: upright ? long : to - from,
  });

  const rim = gutter + bowl;
  const arrowLine = half - track * 0.58;
  const arrowWidth = track * 0.3;
  const arrowTip = arrowLine - arrowWidth * 4.6;
  const emblem = counted ? clamp(pitch * 0.56, 26, Math.min(rim * 0.48, 76)) : 0;
  const storeAt = (pitch * (pits + STORE)) / 2;
  const storeBreadth = pitch * STORE * 0.94;
  const storeMouth = arrowTip - arrowWidth * 0.7;

  function layPit(seat: Seat, pit: number): CellLayout {
    const on = pitch * (pit + 0.5 - pits / 2);
    const hollow = box(seat, on, pitch * BOWL, gutter, rim);
    const bead = track * 0.4;
    return {
      near: seat === near,
      target: box(seat, on, pitch, 0, half),
      bowl: hollow,
      floor: hollow,
      lane: box(seat, on, pitch, rim, rim + lane),
      sign: box(seat, on, 2 * bead, arrowLine - bead, arrowLine + bead),
      hover: place(seat, on, 0),
    };
  }

  const layStore = (seat: Seat): CellLayout => ({
    near: seat === near,
    target: box(seat, storeAt, pitch * STORE, -half, half),
    bowl: box(seat, storeAt, storeBreadth, -rim, Math.min(rim, storeMouth - emblem * 0.35)),
    floor: box(seat, storeAt, storeBreadth, -rim, storeMouth - emblem),
    lane: box(seat, storeAt, pitch * STORE, -half + gutter, -rim),
    spareLane: box(seat, storeAt, pitch * STORE, rim, half),
    sign: box(seat, storeAt, emblem, storeMouth - emblem, storeMouth),
    hover: place(seat, storeAt - pitch * 0.75, 0),
  });

  const [short, long] = [pitch * BOWL, bowl].sort((a, b) => a - b) as [number, number];
  const bowlArea = short * (long - short) + (Math.PI * short ** 2) / 4;
  return {
    upright,
    stacked: upright || pitch < ROOMY_PITCH,
    width: upright ? 2 * half : length,
    height: upright ? length : 2 * half,
    pitch,
    stoneRadius: Math.sqrt(bowlArea) * 0.119,
    cells: SEATS.flatMap((seat) => [
      ...Array.from({ length: pits }, (_, pit) => layPit(seat, pit)),
      layStore(seat),
    ]),
    arrows: SEATS.map((seat) => ({
      tail: place(seat, pitch * (0.12 - pits / 2), arrowLine),
      corner: place(seat, storeAt, arrowLine),
      tip: place(seat, storeAt, arrowTip),
    })),
    arrowWidth,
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
