import { evenStart, leadOf, SEATS, sum, type Position } from '../../src/game/position';
import { pick, seededRandom, type Random } from '../../src/game/random';
import { unwrap } from '../../src/game/result';
import { dealStart, type Rules } from '../../src/game/rules';
import { variantOf } from '../../src/game/variant';
import { writeGameObject } from '../game-object';
import type { Program } from './program';

export interface Contestant {
  program: Pick<Program, 'ask'>;
  /** Added to each `best` request. */
  strength: { ms: number } | { level: number };
}

export interface MatchOptions {
  rules: Rules;
  games: number;
  seed: number;
  /** Deals each pair of games a start of its own. */
  randomStart?: boolean;
  /** Random moves played before the contestants take over. */
  openingMoves: number;
}

/** From the first contestant's side. */
export interface MatchResult {
  wins: number;
  draws: number;
  losses: number;
  score: number;
  /** Half the width of the score's 95% confidence interval, taking each pair of games as one trial. */
  margin: number;
  stonesAhead: number;
  msPerMove: number[];
}

function randomOpening(
  { rules, openingMoves, randomStart }: MatchOptions,
  random: Random,
): Position {
  let position = randomStart ? dealStart(rules, random) : evenStart(rules);
  for (let i = 0; i < openingMoves; i++) {
    const { after, ends } = pick(variantOf(rules.rule).legalMoves(position), random);
    if (!ends) position = after;
  }
  return position;
}

/** Plays each random opening twice, with the seats swapped. */
export async function playMatch(
  contestants: [Contestant, Contestant],
  options: MatchOptions,
): Promise<MatchResult> {
  const { rule } = options.rules;
  const variant = variantOf(rule);
  const openings = seededRandom(options.seed);
  const clocks = contestants.map(() => ({ ms: 0, moves: 0 }));
  let requests = 0;

  function askBest({ program, strength }: Contestant, position: Position) {
    const seed = options.seed * 1e6 + requests++;
    return program.ask({
      op: 'best',
      rule,
      game: writeGameObject({ variant, position }),
      seed,
      ...strength,
    });
  }

  // Start-up is not thinking time.
  for (const contestant of contestants) await askBest(contestant, evenStart(options.rules));

  const leads: number[] = [];
  while (leads.length < options.games) {
    const opening = randomOpening(options, openings);
    for (const firstSeat of SEATS) {
      let position = opening;
      while (!variant.isOver(position)) {
        const index = position.turn === firstSeat ? 0 : 1;
        const start = performance.now();
        const { pitIndex } = await askBest(contestants[index], position);
        clocks[index]!.ms += performance.now() - start;
        clocks[index]!.moves++;
        position = unwrap(variant.tryMove(position, pitIndex)).after;
      }
      leads.push(leadOf(position.cells, firstSeat));
    }
  }
  return { ...tally(leads), msPerMove: clocks.map(({ ms, moves }) => ms / moves) };
}

export function tally(leads: readonly number[]): Omit<MatchResult, 'msPerMove'> {
  const points = leads.map((lead) => (Math.sign(lead) + 1) / 2);
  const score = sum(points) / points.length;
  const pairs = points.flatMap((point, i) => (i % 2 ? [(point + points[i - 1]!) / 2] : []));
  const variance = sum(pairs.map((pair) => (pair - score) ** 2)) / Math.max(1, pairs.length - 1);
  const count = (point: number) => points.filter((each) => each === point).length;
  return {
    wins: count(1),
    draws: count(0.5),
    losses: count(0),
    score,
    margin: 1.96 * Math.sqrt(variance / pairs.length),
    stonesAhead: sum(leads) / leads.length,
  };
}

export const describeMatch = (result: MatchResult): string =>
  `${(100 * result.score).toFixed(1)}% ± ${(100 * result.margin).toFixed(1)} ` +
  `(+${result.wins} =${result.draws} −${result.losses}), ` +
  `${result.stonesAhead.toFixed(1)} stones ahead, ` +
  `${result.msPerMove.map((ms) => ms.toFixed(1)).join(' and ')} ms a move`;
