import { reserve } from './memory';

/*
 * A row is one 64-bit word, a byte a pit. A board holds at most 250 stones, so no byte can overflow
 * and a whole sowing is two additions. Stores are left out: they only add to a value.
 */

/** A position as its mover sees it, and the move that led there. A finished game has no stones. */
@unmanaged
export class Node {
  mine: u64;
  theirs: u64;
  /** The solver's name for the position. */
  rank: u64;
  /** In play. */
  stones: i32;
  /** What the move netted the player who made it, with any final sweep. */
  gain: i32;
  /** How promising the move looks. */
  guess: i32;
  pit: u8;
  again: bool;
  private padding: u16;
  /** Where the solver's entry for it belongs, and what marks that entry as its own. */
  mark: u64;
  bucket: usize;
  /** What its mover is sure to net, and can net at best. */
  least: i16;
  most: i16;
}

/** The nodes of a search lie on a stack: each one's children start at the first free place. */
export function after(node: Node): Node {
  return changetype<Node>(changetype<usize>(node) + offsetof<Node>());
}

const LONGEST_GAME = 5000;
export const root = changetype<Node>(reserve(LONGEST_GAME * 8 * offsetof<Node>()));

/** What lifting some stones from some pit adds to each row and to the store, and where it ends. */
@unmanaged
class Sowing {
  mine: u64;
  theirs: u64;
  stored: i32;
  landing: i32;
}

/** Places are numbered by their byte: the mover's pits from 0, and the opponent's from here. */
const THEIRS = 8;
const STORE = 16;

const sowings = reserve(256 * 16 * offsetof<Sowing>());

function sowingOf(count: i32, place: i32): Sowing {
  return changetype<Sowing>(sowings + <usize>(count * 16 + place) * offsetof<Sowing>());
}

export let pits = 0;
export let relays = false;
/** Who gets the stones left at the end: 1 for their owner, -1 for the other, 0 for nobody. */
export let leftovers = 1;
let captureFrom = 0;
export let capturesEven = false;
let playsOn = false;

export function setRules(
  pitCount: i32,
  leastOpposite: i32,
  avalanche: bool,
  mangala: bool,
  leftoverSign: i32,
  playOn: bool,
): void {
  pits = pitCount;
  captureFrom = leastOpposite;
  relays = avalanche;
  capturesEven = mangala;
  leftovers = leftoverSign;
  playsOn = playOn;
  for (let pit = 0; pit < pits; pit++) {
    tabulateSowings(pit, mangala);
    tabulateSowings(THEIRS + pit, mangala);
  }
}

function placeAfter(place: i32): i32 {
  if (place == STORE) return THEIRS;
  return place == pits - 1 ? STORE : place == THEIRS + pits - 1 ? 0 : place + 1;
}

function drop(sowing: Sowing, place: i32, count: i64): void {
  if (place == STORE) sowing.stored += <i32>count;
  else if (place < THEIRS) sowing.mine += count << (place * 8);
  else sowing.theirs += count << ((place - THEIRS) * 8);
}

function tabulateSowings(origin: i32, leavesOne: bool): void {
  for (let count = 1; count < 256; count++) {
    const sowing = sowingOf(count, origin);
    memory.fill(changetype<usize>(sowing), 0, offsetof<Sowing>());
    const lifted = leavesOne && count > 1 ? count - 1 : count;
    drop(sowing, origin, -lifted);
    sowing.landing = origin;
    for (let i = 0; i < lifted; i++) drop(sowing, (sowing.landing = placeAfter(sowing.landing)), 1);
  }
}

/** Shifts wrap at 64 bits, so the opponent's places find their byte too. */
export function countAt(row: u64, place: i32): i32 {
  return (<i32>(row >> (place * 8))) & 255;
}

/** Each byte becomes the sum of the pits up to it. */
export function runningTotals(row: u64): u64 {
  return row * 0x0101010101010101;
}

export function stonesIn(row: u64): i32 {
  return <i32>(runningTotals(row) >> 56);
}

function emptied(row: u64, place: i32): u64 {
  return row & ~((<u64>255) << (place * 8));
}

/** Plays a pit that holds stones. */
export function play(from: Node, pit: i32, to: Node): void {
  let mine = from.mine;
  let theirs = from.theirs;
  let place = pit;
  let count = countAt(mine, pit);
  let gain = 0;
  do {
    const sowing = sowingOf(count, place);
    mine += sowing.mine;
    theirs += sowing.theirs;
    gain += sowing.stored;
    place = sowing.landing;
    count = countAt(select(mine, theirs, place < THEIRS), place);
  } while (relays && count > 1 && place != STORE);

  if (i32(place < THEIRS) & i32(count == 1)) {
    const opposite = pits - 1 - place;
    const taken = countAt(theirs, opposite);
    if (taken >= captureFrom) {
      gain += taken + 1;
      mine = emptied(mine, place);
      theirs = emptied(theirs, opposite);
    }
  } else if (capturesEven && place >= THEIRS && place != STORE && count % 2 == 0) {
    gain += count;
    theirs = emptied(theirs, place);
  }

  const again = place == STORE;
  to.pit = <u8>pit;
  to.again = again;
  to.mine = select(mine, theirs, again);
  to.theirs = select(theirs, mine, again);
  to.stones = from.stones - gain;
  to.gain = gain;
  if (to.mine == 0 || (to.theirs == 0 && !playsOn)) {
    to.gain += leftovers * (stonesIn(mine) - stonesIn(theirs));
    to.stones = 0;
  }
}

/** A bit for each of the mover's pits that holds stones. */
export function legalPits(node: Node): i32 {
  return ~i8x16.bitmask(i8x16.eq(v128.load64_zero(changetype<usize>(node)), i8x16.splat(0))) & 255;
}

/** The child with the best guess. Ties go to the pit nearer the store. */
export function mostPromising(first: Node, end: Node): Node {
  let best = first;
  for (let child = after(first); child != end; child = after(child)) {
    best = select(child, best, child.guess >= best.guess);
  }
  return best;
}

/** The guess of a move that needs no more looking at. */
export const TRIED = -(1 << 20);
