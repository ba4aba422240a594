import { complete } from '../../src/engine/budget';
import { moveOf } from '../../src/engine/opponent-move';
import { forget } from '../../src/engine/root';
import { OPPONENTS, type OpponentId } from '../../src/game/opponents';
import { evenStart, leadOf, sum } from '../../src/game/position';
import { seededRandom, type Random } from '../../src/game/random';
import { dealStart, type Rules } from '../../src/game/rules';
import type { Board } from '../../src/game/tactics';
import { variantOf } from '../../src/game/variant';

export type Chooser = (board: Board, random: Random) => number;

export interface Terms {
  readonly rules: Rules;
  readonly randomStart: boolean;
}

/** The strongest gets nodes in place of time, so that a seed gives the same games on any machine. */
const STRONGEST_LIMIT = { nodes: 30_000 };

export const chooserFor =
  (opponent: OpponentId): Chooser =>
  (board, random) =>
    complete(moveOf(opponent, board, random, STRONGEST_LIMIT)).pit;

/** Plays one game from its start, and gives South's points. */
export function playGame(
  seats: readonly Chooser[],
  { rules, randomStart }: Terms,
  random: Random,
): number {
  const variant = variantOf(rules.rule);
  let position = randomStart ? dealStart(rules, random) : evenStart(rules);
  while (!variant.isOver(position))
    position = variant.move(position, seats[position.turn]!({ variant, position }, random)).after;
  return (Math.sign(leadOf(position.cells, 0)) + 1) / 2;
}

/** The first one's share of the points, with the start alternating. */
export function scoreOf(pair: readonly Chooser[], terms: Terms, games: number, seed = 1): number {
  const random = seededRandom(seed);
  const points = Array.from({ length: games }, (_, game) =>
    game % 2 ? 1 - playGame(pair.toReversed(), terms, random) : playGame(pair, terms, random),
  );
  return sum(points) / games;
}

/** Two contestants by their places, and the first one's share of the points. */
export interface Pairing {
  readonly first: number;
  readonly second: number;
  readonly games: number;
  readonly score: number;
}

/** Lopsided games say little, so near neighbours play most of them. */
const gamesAt = (distance: number) => (distance <= 3 ? 300 : 10);

export function roundRobin(terms: Terms): Pairing[] {
  forget();
  return OPPONENTS.flatMap((one, first) =>
    OPPONENTS.slice(0, first).map((other, second) => {
      const games = gamesAt(first - second);
      const seed = first * OPPONENTS.length + second;
      const score = scoreOf([one, other].map(chooserFor), terms, games, seed);
      return { first, second, games, score };
    }),
  );
}

/** Gives neighbours whose ratings are out of order their mean, so that the ladder never steps down. */
export function inOrder(ratings: readonly number[]): number[] {
  const pools: number[][] = [];
  const mean = (pool: number[]) => sum(pool) / pool.length;
  for (const rating of ratings) {
    let pool = [rating];
    while (pools.length > 0 && mean(pools.at(-1)!) > mean(pool)) pool = [...pools.pop()!, ...pool];
    pools.push(pool);
  }
  return pools.flatMap((pool) => pool.map(() => mean(pool)));
}

/** The Elo ratings that make these scores likeliest, by Zermelo's iteration. Only their differences mean anything. */
export function fitRatings(pairings: readonly Pairing[]): number[] {
  const sides = pairings.flatMap(({ first, second, games, score }) => [
    { own: first, other: second, games, points: games * score },
    { own: second, other: first, games, points: games * (1 - score) },
  ]);
  let strengths = Array<number>(Math.max(...sides.map(({ own }) => own)) + 1).fill(1);
  for (let round = 0; round < 20_000; round++) {
    const before = strengths;
    strengths = before.map((strength, place) => {
      const played = sides.filter(({ own }) => own === place);
      const expected = sum(played.map(({ other, games }) => games / (strength + before[other]!)));
      return sum(played.map(({ points }) => points)) / expected;
    });
  }
  return strengths.map((strength) => 400 * Math.log10(strength));
}
