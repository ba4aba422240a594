import type { OpponentId } from './opponents';
import type { Directory, Person } from './people';
import { isComputer, opponentOf, personIdOf, type PersonId, type Player } from './player';
import { sideOf, type Game, type GameRecord } from './record';
import { headStartOf, isSetUp } from './origin';
import type { Outcome } from './timeline';

/** Why a person's win is not their own work, if it is not. */
export function helpInWin(
  game: Game,
  { winner }: Outcome,
): 'advice' | 'position' | 'headStart' | null {
  if (winner === null || winner === 'draw' || isComputer(game.players[winner])) return null;
  if (headStartOf(game)?.player === winner) return 'headStart';
  if (isSetUp(game)) return 'position';
  return game.players[winner].helped ? 'advice' : null;
}

export type Star = 'first' | 'second';

/** The star that a game earns: an unhelped win over the computer on even terms, moving first or second. */
export function starIn(game: Game, outcome: Outcome): Star | null {
  const { winner } = outcome;
  if (winner === null || winner === 'draw' || !isComputer(game.players[opponentOf(winner)]))
    return null;
  if (helpInWin(game, outcome) || headStartOf(game)) return null;
  return Number(winner) === game.start.turn ? 'first' : 'second';
}

export interface Tally {
  wins: number;
  /** Those of the wins that had help. */
  helpedWins: number;
  draws: number;
  losses: number;
}

/** One person's record. */
export interface Standing extends Tally {
  /** Unhelped wins in a row: a draw or a loss ends a streak, and a helped win leaves it as it is. */
  streak: number;
  bestStreak: number;
  /** The widest unhelped win that was played to the end. */
  bestMargin: number;
  /** Wins less losses after each game, oldest first, with the game's date. */
  form: { lead: number; at: number }[];
  opponents: Map<OpponentId, Tally & { stars: Set<Star> }>;
  rivals: Map<PersonId, Tally & { person: Person }>;
}

export interface Played {
  record: GameRecord;
  outcome: Outcome;
}

const emptyTally = (): Tally => ({ wins: 0, helpedWins: 0, draws: 0, losses: 0 });

function count(tally: Tally, { record, outcome }: Played, player: Player): void {
  if (outcome.winner === 'draw') tally.draws++;
  else if (outcome.winner !== player) tally.losses++;
  else {
    tally.wins++;
    if (helpInWin(record, outcome)) tally.helpedWins++;
  }
}

function countForm(standing: Standing, { record, outcome }: Played, player: Player): void {
  standing.form.push({ lead: standing.wins - standing.losses, at: record.updatedAt });
  if (outcome.winner !== player) standing.streak = 0;
  else if (!helpInWin(record, outcome)) {
    standing.bestStreak = Math.max(standing.bestStreak, ++standing.streak);
    const margin = record.forfeit ? 0 : outcome.score[player] - outcome.score[opponentOf(player)];
    standing.bestMargin = Math.max(standing.bestMargin, margin);
  }
}

function entry<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  if (!map.has(key)) map.set(key, create());
  return map.get(key)!;
}

/** A person's finished games, oldest first, each with the side that they played. */
export const finishedBy = <Each extends Played>(
  games: readonly Each[],
  id: PersonId,
  people: Directory,
): { game: Each; player: Player }[] =>
  games
    .flatMap((game) => {
      const player = game.outcome.winner === null ? undefined : sideOf(game.record, id, people);
      return player === undefined ? [] : { game, player };
    })
    .sort((a, b) => a.game.record.order - b.game.record.order);

export function standingOf(games: readonly Played[], id: PersonId, people: Directory): Standing {
  const standing: Standing = {
    ...emptyTally(),
    streak: 0,
    bestStreak: 0,
    bestMargin: 0,
    form: [],
    opponents: new Map(),
    rivals: new Map(),
  };
  for (const { game, player } of finishedBy(games, id, people)) {
    count(standing, game, player);
    countForm(standing, game, player);
    const other = game.record.players[opponentOf(player)];
    const person = people.find(personIdOf(other));
    if (isComputer(other)) {
      const tally = entry(standing.opponents, other.opponent, () => ({
        ...emptyTally(),
        stars: new Set<Star>(),
      }));
      count(tally, game, player);
      const star = starIn(game.record, game.outcome);
      if (star) tally.stars.add(star);
    } else if (person) {
      const tally = entry(standing.rivals, person.id, () => ({ ...emptyTally(), person }));
      count(tally, game, player);
    }
  }
  return standing;
}
