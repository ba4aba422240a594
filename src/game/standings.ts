import {
  isComputer,
  opponentOf,
  personOf,
  PLAYERS,
  type Player,
  type Profile,
  type Profiles,
} from './player';
import type { Game, GameRecord } from './record';
import { headStartOf, isSetUp } from './rematch';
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

/** The mark that a game earns: an unhelped win over the computer on even terms, moving first or second. */
export function markIn(game: Game, outcome: Outcome): 'first' | 'second' | null {
  const { players, near, start } = game;
  const beatComputer = outcome.winner === near && isComputer(players[opponentOf(near)]);
  if (!beatComputer || helpInWin(game, outcome) || headStartOf(game)) return null;
  return Number(near) === start.turn ? 'first' : 'second';
}

export interface Tally {
  /** Wins without help. */
  wins: number;
  helpedWins: number;
  draws: number;
  losses: number;
}

export interface Standing extends Tally {
  /** Unhelped wins in a row: a draw or a loss ends a streak, and a helped win leaves it as it is. */
  streak: number;
  bestStreak: number;
  /** The widest unhelped win that was played to the end. */
  bestMargin: number;
  marks: { first: boolean; second: boolean };
  /** Wins less losses after each game, oldest first. */
  form: number[];
  /** The span of its games' dates. */
  firstAt: number;
  lastAt: number;
}

export interface Rivalry extends Tally {
  opponent: Profile;
}

export interface PersonStanding extends Standing {
  /** As it was last written. */
  name: string;
  /** By the computer's level, or a person's key. */
  rivalries: Map<number | string, Rivalry>;
}

export interface Standings {
  people: PersonStanding[];
  /** How people have done against each level of the computer, lowest level first. */
  levels: [level: number, standing: Standing][];
}

interface Played {
  record: GameRecord;
  outcome: Outcome;
}

const emptyTally = (): Tally => ({ wins: 0, helpedWins: 0, draws: 0, losses: 0 });

const emptyStanding = (at: number): Standing => ({
  ...emptyTally(),
  streak: 0,
  bestStreak: 0,
  bestMargin: 0,
  marks: { first: false, second: false },
  form: [],
  firstAt: at,
  lastAt: at,
});

function resultFor({ record, outcome }: Played, player: Player): keyof Tally {
  if (outcome.winner === 'draw') return 'draws';
  if (outcome.winner !== player) return 'losses';
  return helpInWin(record, outcome) ? 'helpedWins' : 'wins';
}

function count(standing: Standing, game: Played, player: Player): void {
  const { record, outcome } = game;
  const result = resultFor(game, player);
  standing[result]++;
  if (result !== 'helpedWins') standing.streak = result === 'wins' ? standing.streak + 1 : 0;
  standing.bestStreak = Math.max(standing.bestStreak, standing.streak);
  if (result === 'wins' && record.resigned === null) {
    const margin = outcome.score[player] - outcome.score[opponentOf(player)];
    standing.bestMargin = Math.max(standing.bestMargin, margin);
  }
  const mark = markIn(record, outcome);
  if (mark) standing.marks[mark] = true;
  standing.form.push(standing.wins - standing.losses);
  standing.firstAt = Math.min(standing.firstAt, record.updatedAt);
  standing.lastAt = Math.max(standing.lastAt, record.updatedAt);
}

function entry<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  if (!map.has(key)) map.set(key, create());
  return map.get(key)!;
}

/** Records by person and by computer level, from the finished games that were played. */
export function standingsOf(games: readonly Played[]): Standings {
  const people = new Map<string, PersonStanding>();
  const levels = new Map<number, Standing>();
  const finished = games.filter(
    ({ record, outcome }) => record.kind === 'played' && outcome.winner !== null,
  );

  for (const game of finished.sort((a, b) => a.record.order - b.record.order)) {
    const { players, updatedAt } = game.record;
    const start = () => emptyStanding(updatedAt);
    for (const player of PLAYERS) {
      const opponent = players[opponentOf(player)];
      if (isComputer(players[player])) continue;
      if (opponent.level !== null) count(entry(levels, opponent.level, start), game, player);

      const [key, rival] = [personOf(players[player]), opponent.level ?? personOf(opponent)];
      if (key === null || key === rival) continue;
      const name = players[player].name!;
      const person = entry(people, key, () => ({ ...start(), name, rivalries: new Map() }));
      person.name = name;
      count(person, game, player);
      if (rival === null) continue;
      const rivalry = entry(person.rivalries, rival, () => ({ ...emptyTally(), opponent }));
      rivalry.opponent = opponent;
      rivalry[resultFor(game, player)]++;
    }
  }
  return {
    people: [...people.values()].sort((a, b) => b.form.length - a.form.length),
    levels: [...levels].sort(([a], [b]) => a - b),
  };
}

/** Each named person in these games once, as first written. */
export function peopleIn(games: readonly { players: Profiles }[]): string[] {
  const people = new Map<string | null, string>();
  for (const each of games.flatMap(({ players }) => players)) {
    if (!people.has(personOf(each))) people.set(personOf(each), each.name!);
  }
  people.delete(null);
  return [...people.values()];
}
