import { Budget, complete } from '../../src/engine/budget';
import { NETWORK_PITS, UNIT } from '../../src/engine/kernel/network';
import { openRoot, type RootMove } from '../../src/engine/root';
import { deepenBest } from '../../src/engine/root-search';
import { evenStart, mirroredStart, otherSeat, rowOf, type Position } from '../../src/game/position';
import { pick, type Random } from '../../src/game/random';
import type { Rules } from '../../src/game/rules';
import { netGainOf } from '../../src/game/tactics';
import { variantOf } from '../../src/game/variant';

/** A search looks at many bad positions, so the network has to know them too. */
const RANDOM_MOVES = 0.14;
/** How much of a label comes from later in the game, rather than from its own search. */
const LAMBDA = 0.65;

/** Mostly the preset's size and the default's, with enough of the rest that none is foreign. */
export function startOf({ stones }: Rules, random: Random): Position {
  const size = pick(
    [...Array<number>(8).fill(stones), 6, 6, 6, 6, 6, 6, 4, 5, 3, 7, 8, 11],
    random,
  );
  if (random() < 0.7) return evenStart({ pits: NETWORK_PITS, stones: size });
  const row = Array<number>(NETWORK_PITS).fill(0);
  for (let left = NETWORK_PITS * size; left > 0; left--)
    row[Math.floor(random() * NETWORK_PITS)]!++;
  return mirroredStart(row);
}

/** Plays one game against itself, and hands each position to `keep` with its label in stones. */
export function playGame(
  rules: Rules,
  depth: number,
  random: Random,
  keep: (counts: number[], label: number) => void,
): void {
  const variant = variantOf(rules.rule);
  const line = [];
  for (let position = startOf(rules, random), over = false; !over;) {
    const { moves } = openRoot({ variant, position });
    new Budget({}).allot(1);
    complete(deepenBest(moves, [], depth));
    const strays: boolean = random() < (line.length < 6 ? 0.5 : RANDOM_MOVES);
    const chosen: RootMove = strays ? pick(moves, random) : moves[0]!;
    const move = variant.move(position, chosen.pit);
    line.push({ move, value: moves[0]!.estimate / UNIT, followed: chosen === moves[0] });
    [position, over] = [move.after, move.ends];
  }
  let label = 0;
  for (const { move, value, followed } of line.reverse()) {
    const { cells, turn } = move.before;
    const later = netGainOf(move) + (move.again ? label : -label);
    label = followed ? value + LAMBDA * (later - value) : value;
    keep([...rowOf(cells, turn), ...rowOf(cells, otherSeat(turn))], label);
  }
}
