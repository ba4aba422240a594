import glicko2 from 'glicko2-lite';
import { evenOpponent, isHopeless, ratingsUnder } from './matchmaking';
import { FIRST_OPPONENT, STRONGEST, WEAKEST, type OpponentId } from './opponents';
import { headStartOf, isSetUp, originOf } from './origin';
import { type Directory, type NextGame } from './people';
import { opponentOf, type PersonId, type Player } from './player';
import { computerIn, type GameRecord } from './record';
import { DEFAULT_RULES, SMALL_RULES, type Rules } from './rules';
import { finishedBy, type Played } from './standings';

/* Glicko-2, with each game as a rating period of its own. */

type Estimate = ReturnType<typeof glicko2>;

/** How unsure the first guess is. The less sure, the faster it moves. */
const FIRST_DEVIATION = { usual: 600, fromWeakest: 300 };
/** The choice of opponents keeps this share of that while every result has been the same. */
const SEARCHING = 0.7;
/** Later, it grows this much less sure with each like result in a row, up to that share again. */
const DEVIATION_A_GAME = 45;
/** A loss to somebody far easier counts as one to somebody only this much easier. */
const SLIP = 150;
/** One win, however surprising, leads to nobody more than this much harder than the one who was beaten. */
const LEAP = 200;
/** Above Glicko's usual 0.06, since a learner's strength changes within an evening. */
const VOLATILITY = 0.16;
const TAU = 0.2;
/** The opponents' ratings are well measured, but a style suits some people better than others. */
const OPPONENT_DEVIATION = 50;
const FLOOR = 100;
/** A rating is shown after this many games if they were close enough to tell, and after twice as many anyway. */
const SETTLED = { games: 5, deviation: 200 };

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
    rd: Math.min(next.rd, FIRST_DEVIATION.usual),
  };
}

/** Whether a game moves the rating, only steers the choice of opponents, or says nothing of its player. */
function weightOf(record: GameRecord, player: Player, rating: number): 'rated' | 'steers' | 'none' {
  const { rules, start, players } = record;
  const headStart = headStartOf(record);
  const wasLost =
    originOf(rules, start) === 'even' && isHopeless(computerIn(record)!, rules, player);
  // A strong player can do no better on a small board than a middling one.
  const isOutgrown = rules.pits <= SMALL_RULES.pits && rating > ratingsUnder(rules)[STRONGEST];
  if (isSetUp(record) || headStart?.player === opponentOf(player) || wasLost || isOutgrown)
    return 'none';
  // On anything smaller than that, who starts decides most games.
  const isTiny = rules.pits < SMALL_RULES.pits || rules.stones < SMALL_RULES.stones;
  return headStart || isTiny || players[player].helped ? 'steers' : 'rated';
}

/** Those who begin against the weakest, as a small child does, start there and move gently. */
function firstGuess(first?: GameRecord): Estimate {
  const fromWeakest = first && computerIn(first) === WEAKEST;
  return {
    rating: ratingsUnder(first?.rules ?? DEFAULT_RULES)[fromWeakest ? WEAKEST : FIRST_OPPONENT],
    rd: FIRST_DEVIATION[fromWeakest ? 'fromWeakest' : 'usual'],
    vol: VOLATILITY,
  };
}

/** Moves the strength that chooses opponents. Unlike a rating, it lengthens its steps while results run one way. */
function steered(
  from: Estimate,
  record: GameRecord,
  results: readonly number[],
  first: Estimate,
): Estimate {
  const points = results.at(-1)!;
  const table = ratingsUnder(record.rules);
  const rating = table[computerIn(record)!];
  const lastOther = results.findLastIndex((each) => each !== points);
  const run = lastOther < 0 ? Infinity : results.length - 1 - lastOther;
  const rd = Math.max(from.rd, Math.min(SEARCHING * first.rd, run * DEVIATION_A_GAME));
  const next = after(
    { ...from, rd },
    points < 1 ? Math.max(rating, from.rating - SLIP) : rating,
    points,
  );
  // There is nobody to climb to past the strongest, and it would only be further to come down.
  const ceiling = Math.min(rating + LEAP, table[STRONGEST]);
  return { ...next, rating: Math.min(next.rating, Math.max(from.rating, ceiling)) };
}

export function careerOf(games: readonly Played[], id: PersonId, people: Directory): Career {
  const own = finishedBy(games, id, people).filter(({ game }) => computerIn(game.record));
  const first = firstGuess(own[0]?.game.record);
  let [rated, strength] = [first, first];
  let [ratedGames, seat] = [0, null as Player | null];
  const results: number[] = [];
  const course: RatedGame[] = [];
  const beaten = new Map<OpponentId, GameRecord>();

  for (const { game, player } of own) {
    const { record, outcome } = game;
    const opponent = computerIn(record)!;
    const points = outcome.winner === 'draw' ? 0.5 : Number(outcome.winner === player);
    if (points === 1 && !beaten.has(opponent)) beaten.set(opponent, record);
    const weight = weightOf(record, player, rated.rating);
    if (!isSetUp(record)) seat = opponentOf(player);
    if (weight === 'none') continue;
    results.push(points);
    strength = steered(strength, record, results, first);
    if (weight === 'steers') continue;
    rated = after(rated, ratingsUnder(record.rules)[opponent], points);
    const needed = SETTLED.games * (course.length > 0 || rated.rd < SETTLED.deviation ? 1 : 2);
    if (++ratedGames >= needed) course.push({ record, rating: Math.round(rated.rating) });
  }
  return { course, strength: strength.rating, seat, beaten };
}

/** An even game under these rules, from the seat that they did not have last time. */
export const suggestionFor = ({ strength, seat }: Career, rules: Rules): NextGame | null =>
  seat === null ? null : { opponent: evenOpponent(strength, rules, seat), seat };

/** How far the rating has moved since a time, or since it was first shown. */
export function gainSince({ course }: Career, time: number): number {
  const before = course.findLast(({ record }) => record.updatedAt < time) ?? course[0];
  return before ? course.at(-1)!.rating - before.rating : 0;
}
