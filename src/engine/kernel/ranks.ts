import { reserve } from './memory';
import { countAt, Node, pits, runningTotals } from './moves';

/*
 * A position's rank is its place among all ways of filling the pits, those with fewer stones first.
 * It is an exact name in few bits, so that no proof can ever be taken for another position's.
 */

/** By byte of a position, and the stones up to and including it: how many positions rank earlier. */
const earlier = reserve(16 * 256 * sizeof<u64>());

function earlierAt(place: i32, total: i32): usize {
  return earlier + <usize>(place * 256 + total) * sizeof<u64>();
}

export function tabulateRanks(): void {
  memory.fill(earlier, 0, 16 * 256 * sizeof<u64>());
  let before = -1;
  for (let place = 0; place < 16; place++) {
    if (place % 8 >= pits) continue;
    // Pascal's triangle. It may wrap round, but only far beyond any count that is used.
    for (let total = 1; total < 256; total++) {
      const more = before < 0 ? 1 : load<u64>(earlierAt(before, total));
      store<u64>(earlierAt(place, total), load<u64>(earlierAt(place, total - 1)) + more);
    }
    before = place;
  }
}

/** How many positions have at most this many stones. */
export function positionsWith(stones: i32): u64 {
  return load<u64>(earlierAt(7 + pits, stones + 1));
}

/** The most stones with which every position's rank is below `limit`. */
export function stonesRankedBelow(limit: u64): i32 {
  let stones = 0;
  while (stones < 254 && positionsWith(stones + 1) <= limit) stones++;
  return stones;
}

function rankOfPit(mine: u64, theirs: u64, pit: i32): u64 {
  return (
    load<u64>(earlierAt(pit, countAt(mine, pit))) +
    load<u64>(earlierAt(8 + pit, countAt(theirs, pit)))
  );
}

export function rankOf(node: Node): u64 {
  const mine = runningTotals(node.mine);
  const theirs = runningTotals(node.theirs + (mine >> 56));
  let rank = inline.always(
    rankOfPit(mine, theirs, 0) + rankOfPit(mine, theirs, 1) + rankOfPit(mine, theirs, 2),
  );
  rank += inline.always(
    rankOfPit(mine, theirs, 3) + rankOfPit(mine, theirs, 4) + rankOfPit(mine, theirs, 5),
  );
  if (pits > 6) rank += rankOfPit(mine, theirs, 6) + rankOfPit(mine, theirs, 7);
  return rank;
}
