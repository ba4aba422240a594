import glicko2 from 'glicko2-lite';
import { evenOpponent, ratingsUnder } from './matchmaking';
import type { OpponentId } from './opponents';
import { headStartOf, isSetUp } from './origin';
import { firstOpponent, type Directory, type NextGame, type Person } from './people';
import { opponentOf, type Player } from './player';
import { computerIn, type GameRecord } from './record';
import type { Rules } from './rules';
import { finishedBy, type Played } from './standings';

/* Glicko-2, with each game as a rating period of its own. */

type Estimate = ReturnType<typeof glicko2>;

/** How unsure the first guess is. The less sure, the faster it moves, so a child's moves more gently. */
const FIRST_DEVIATION = { child: 300, other: 600 };
/** The share of that which the choice of opponents keeps while every result is the same. */
const SEARCHING = 0.7;
/** Above Glicko's usual 0.06, since a learner's strength changes within an evening. */
const VOLATILITY = 0.16;
const TAU = 0.2;
/** The opponents' ratings are well measured, but a style suits some people better than others. */
const OPPONENT_DEVIATION = 50;
const FLOOR = 100;
/** A rating is shown after this many games if they were close enough to tell, and after twice as many anyway. */
const SETTLED = { games: 5, deviation: 200 };
/** On anything smaller, who starts decides most games. */
const LEAST_RATED = { pits: 4, stones: 3 };

export interface RatedGame {
  readonly record: GameRecord;
  /** After that game. */
  readonly rating: number;
}

/** What a person's games against the computer say of them. */
export interface Career {
  /** Their rating after each rated game, oldest first. It is empty until the rating means something. */
  readonly course: readonly RatedGame[];
  /** How well they play with whatever help they take. It chooses opponents, and is never shown. */
  readonly strength: number;
  /** Theirs in the next game. Null before their first. */
  readonly seat: Player | null;
  /** By opponent, the first game in which they beat it. */
  readonly beaten: ReadonlyMap<OpponentId, GameRecord>;
}

function after({ rating, rd, vol }: Estimate, against: number, points: number): Estimate {
  const next = glicko2(rating, rd, vol, [[against, OPPONENT_DEVIATION, points]], { tau: TAU });
  // Lopsided games teach nothing, and must not leave it less sure than it began.
  return {
    ...next,
    rating: Math.max(FLOOR, next.rating),
    rd: Math.min(next.rd, FIRST_DEVIATION.other),
  };
}

/** Whether a game moves the rating, only steers the choice of opponents, or says nothing of its player. */
function weightOf(record: GameRecord, player: Player): 'rated' | 'steers' | 'none' {
  const headStart = headStartOf(record);
  if (isSetUp(record) || headStart?.player === opponentOf(player)) return 'none';
  const isTiny = record.rules.pits < LEAST_RATED.pits || record.rules.stones < LEAST_RATED.stones;
  return headStart || isTiny || record.players[player].helped ? 'steers' : 'rated';
}

export function careerOf(games: readonly Played[], person: Person, people: Directory): Career {
  const own = finishedBy(games, person.id, people).filter(({ game }) => computerIn(game.record));
  const firstRules = own[0]?.game.record.rules ?? person.usual.rules;
  const first: Estimate = {
    rating: ratingsUnder(firstRules)[firstOpponent(person)],
    rd: FIRST_DEVIATION[person.child ? 'child' : 'other'],
    vol: VOLATILITY,
  };
  let [rated, steered] = [first, first];
  const results = new Set<number>();
  let [ratedGames, seat] = [0, null as Player | null];
  const course: RatedGame[] = [];
  const beaten = new Map<OpponentId, GameRecord>();

  for (const { game, player } of own) {
    const { record, outcome } = game;
    const opponent = computerIn(record)!;
    const points = outcome.winner === 'draw' ? 0.5 : Number(outcome.winner === player);
    if (points === 1 && !beaten.has(opponent)) beaten.set(opponent, record);
    const weight = weightOf(record, player);
    if (weight === 'none') continue;
    const against = ratingsUnder(record.rules)[opponent];
    // Until they have both won and lost, their place may be far off, so the steps stay long.
    const isSearching = results.size < 2;
    results.add(points);
    const rd = Math.max(steered.rd, isSearching ? SEARCHING * first.rd : 0);
    [steered, seat] = [after({ ...steered, rd }, against, points), opponentOf(player)];
    if (weight === 'steers') continue;
    rated = after(rated, against, points);
    const needed = SETTLED.games * (course.length > 0 || rated.rd < SETTLED.deviation ? 1 : 2);
    if (++ratedGames >= needed) course.push({ record, rating: Math.round(rated.rating) });
  }
  return { course, strength: steered.rating, seat, beaten };
}

/** An even game under these rules, from the seat that they did not have last time. */
export const suggestionFor = ({ strength, seat }: Career, rules: Rules): NextGame | null =>
  seat === null ? null : { opponent: evenOpponent(strength, rules, seat), seat };

/** How far the rating has moved since a time, or since it was first shown. */
export function gainSince({ course }: Career, time: number): number {
  const before = course.findLast(({ record }) => record.updatedAt < time) ?? course[0];
  return before ? course.at(-1)!.rating - before.rating : 0;
}
