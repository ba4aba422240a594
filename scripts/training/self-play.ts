import { NETWORK_PITS, networkValue, UNIT } from '../../src/engine/network';
import {
  AGAIN,
  bytes,
  childSlot,
  load,
  OVER,
  play,
  ROOT,
  ROW,
  stonesAt,
  stonesIn,
  words,
} from '../../src/engine/slots';
import { evenStart } from '../../src/game/position';
import { pick, type Random } from '../../src/game/random';

/** Mostly the two presets, with enough of the rest that no size is foreign. */
const STARTING_STONES = [6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 4, 4, 4, 5, 3, 7, 8, 11];
/** A search looks at many bad positions, so the network has to know them too. */
const RANDOM_MOVES = 0.14;
/** How much of a label comes from later in the game, rather than from its own search. */
const LAMBDA = 0.65;

const guesses = new Int32Array(64 * ROW);
const effects = new Int32Array(64 * ROW);
const TRIED = -(2 ** 30);
let chosenPit = 0;

/**
 * Plain alpha-beta; a move costs 2 of `depth` and an extra move 1. It is kept apart from the
 * engine's search, so that tuning that one never changes the weights that training gives.
 */
function search(slot: number, ply: number, depth: number, alpha: number, beta: number): number {
  const stones = stonesIn(slot);
  for (let pit = 0; pit < NETWORK_PITS; pit++) {
    const child = childSlot(ply, pit);
    guesses[child] = TRIED;
    if (stonesAt(slot, pit) === 0) continue;
    const effect = (effects[child] = play(slot, pit, child));
    const rest = effect & OVER ? 0 : networkValue(child, stones - (effect >> 2));
    guesses[child] = (effect >> 2) * UNIT + (effect & AGAIN ? rest : -rest);
  }
  let best = TRIED;
  while (best < beta) {
    let child = childSlot(ply, 0);
    for (let pit = 1; pit < NETWORK_PITS; pit++) {
      if (guesses[childSlot(ply, pit)]! > guesses[child]!) child = childSlot(ply, pit);
    }
    let value = guesses[child]!;
    if (value === TRIED) break;
    guesses[child] = TRIED;
    const effect = effects[child]!;
    const gain = (effect >> 2) * UNIT;
    const floor = Math.max(alpha, best);
    const left = depth - (effect & AGAIN ? 1 : 2);
    if (left > 0 && !(effect & OVER)) {
      value =
        effect & AGAIN
          ? gain + search(child, ply + 1, left, floor - gain, beta - gain)
          : gain - search(child, ply + 1, left, gain - beta, gain - floor);
    }
    if (value <= best) continue;
    best = value;
    if (ply === 0) chosenPit = child % ROW;
  }
  return best;
}

/** Plays one game against itself, and hands each position to `keep` with its label in stones. */
export function playGame(
  depth: number,
  random: Random,
  keep: (counts: number[], label: number) => void,
): void {
  load(ROOT, evenStart({ pits: NETWORK_PITS, stones: pick(STARTING_STONES, random) }));
  const line: { counts: number[]; value: number; effect: number; followed: boolean }[] = [];
  for (let effect = 0; !(effect & OVER);) {
    const counts = [...bytes.subarray(0, NETWORK_PITS), ...bytes.subarray(ROW, ROW + NETWORK_PITS)];
    const value = search(ROOT, 0, depth, TRIED, -TRIED) / UNIT;
    const legal = [0, 1, 2, 3, 4, 5].filter((pit) => counts[pit]! > 0);
    const strays = random() < (line.length < 6 ? 0.5 : RANDOM_MOVES);
    const pit = strays ? pick(legal, random) : chosenPit;
    effect = play(ROOT, pit, ROOT + 1);
    words.copyWithin(0, 4, 8);
    line.push({ counts, value, effect, followed: pit === chosenPit });
  }
  let label = 0;
  for (const { counts, value, effect, followed } of line.reverse()) {
    const later = (effect >> 2) + (effect & AGAIN ? label : -label);
    label = followed ? value + LAMBDA * (later - value) : value;
    keep(counts, label);
  }
}
