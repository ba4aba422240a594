import { totalOf } from './layers';
import { reserve } from './memory';
import { capturesEven, leftovers, Node, pits, relays } from './moves';

/*
 * How many stones a player is sure to store, whatever the other does. It is the value of a simpler game on
 * one row, in which the opponent may empty any one pit each turn. More stones in a pit never do harm in
 * that game, so a pit counts only up to its distance from the store. Only the last six pits count.
 */

const MOST_PITS = 6;
const MOST_ROWS = 5040;

/** By row: with its owner to move, and with the opponent to move. */
const toMove = reserve(2 * MOST_ROWS);
const toWait = toMove + MOST_ROWS;

/** By pit: its distance from the store, and what a stone there adds to its row's number. */
const distances = memory.data(8);
const weights = memory.data(16);
let counted = 0;

function weightOf(distance: i32): i32 {
  return distance <= 1 ? 1 : distance * weightOf(distance - 1);
}

function countIn(row: i32, distance: i32): i32 {
  return (row / weightOf(distance)) % (distance + 1);
}

function emptied(row: i32, distance: i32): i32 {
  return row - countIn(row, distance) * weightOf(distance);
}

/** Drops a stone into each pit from `farthest` to `nearest`. */
function sown(row: i32, farthest: i32, nearest: i32): i32 {
  for (let distance = farthest; distance >= max(1, nearest); distance--)
    if (countIn(row, distance) < distance) row += weightOf(distance);
  return row;
}

function sureByPlaying(row: i32, distance: i32): i32 {
  const landing = distance - countIn(row, distance);
  const after = sown(emptied(row, distance), distance - 1, landing);
  const sure = <i32>load<u8>(toWait + after);
  if (landing == 0) return 1 + sure;
  if (countIn(row, landing) > 0) return sure;
  // A last stone in an empty pit may stay there, or be stored by a capture.
  return min(sure, 1 + load<u8>(toWait + emptied(after, landing)));
}

/** Works a row out again from the others, and gives whether that raised it. */
function improve(row: i32): bool {
  let moving = 0;
  for (let distance = 1; distance <= counted; distance++)
    if (countIn(row, distance) > 0) moving = max(moving, sureByPlaying(row, distance));
  // The last pit can be captured only by a lap, which feeds all the others.
  let waiting = min(moving, <i32>load<u8>(toMove + sown(emptied(row, 1), counted, 2)));
  for (let distance = 2; distance <= counted; distance++)
    if (countIn(row, distance) > 0)
      waiting = min(waiting, <i32>load<u8>(toMove + emptied(row, distance)));
  const isRaised = moving > load<u8>(toMove + row) || waiting > load<u8>(toWait + row);
  store<u8>(toMove + row, moving);
  store<u8>(toWait + row, waiting);
  return isRaised;
}

/** Nothing is sure where stones can leave a row in other ways, or are lost at the end. */
export function tabulateSureStones(): void {
  const wanted = relays || capturesEven || leftovers != 1 ? 0 : min(pits, MOST_PITS);
  for (let pit = 0; pit < 8; pit++) {
    const distance = pit < pits && pits - pit <= wanted ? pits - pit : 0;
    store<u8>(distances + pit, distance);
    store<u16>(weights + 2 * pit, weightOf(distance));
  }
  if (wanted == counted) return;
  counted = wanted;
  memory.fill(toMove, 0, 2 * MOST_ROWS);
  for (let isRaised = true; isRaised;) {
    isRaised = false;
    for (let row = 0; row < weightOf(counted + 1); row++) if (improve(row)) isRaised = true;
  }
}

/** Notes on a node the least and the most that its mover can net. */
export function boundBySureStones(node: Node): void {
  const counts = i8x16.min_u(v128.load(changetype<usize>(node)), v128.load64_splat(distances));
  const mine = i32x4.dot_i16x8_s(i16x8.extend_low_i8x16_u(counts), v128.load(weights));
  const theirs = i32x4.dot_i16x8_s(i16x8.extend_high_i8x16_u(counts), v128.load(weights));
  const rows = inline.always(totalOf(i32x4.add(mine, i32x4.shl(theirs, 16))));
  const stones = node.stones;
  node.least = <i16>select(2 * load<u8>(toMove + (rows & 0xffff)) - stones, 0, stones > 0);
  node.most = <i16>select(stones - 2 * load<u8>(toWait + (rows >> 16)), 0, stones > 0);
}

/** The same for the move that led to `child`, and the player who made it. */
export function sureLeast(child: Node): i32 {
  return child.gain + select<i32>(child.least, -(<i32>child.most), child.again);
}

export function sureMost(child: Node): i32 {
  return child.gain + select<i32>(child.most, -(<i32>child.least), child.again);
}
