import type { Outcome } from './outcome';
import { isComputer, isNobody, personKey, type Player } from './player';
import { other, SEATS, type Seat } from './position';
import type { GameRecord } from './record';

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
  /** Wins less losses after each game, oldest first. */
  form: number[];
  firstAt: number;
  lastAt: number;
}

export interface Rivalry extends Tally {
  opponent: Player;
}

export interface PersonStanding extends Standing {
  /** As it was last written. */
  name: string;
  rivalries: Map<string, Rivalry>;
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
  form: [],
  firstAt: at,
  lastAt: at,
});

function resultFor({ record, outcome }: Played, seat: Seat): keyof Tally {
  if (outcome.winner === 'draw') return 'draws';
  if (outcome.winner !== seat) return 'losses';
  return record.players[seat].helped ? 'helpedWins' : 'wins';
}

function count(standing: Standing, game: Played, seat: Seat): void {
  const { record, outcome } = game;
  const result = resultFor(game, seat);
  standing[result]++;
  if (result !== 'helpedWins') standing.streak = result === 'wins' ? standing.streak + 1 : 0;
  standing.bestStreak = Math.max(standing.bestStreak, standing.streak);
  if (result === 'wins' && record.resigned === null) {
    const margin = outcome.score[seat] - outcome.score[other(seat)];
    standing.bestMargin = Math.max(standing.bestMargin, margin);
  }
  standing.form.push(standing.wins - standing.losses);
  standing.lastAt = record.updatedAt;
}

function entry<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  if (!map.has(key)) map.set(key, create());
  return map.get(key)!;
}

/** Records by person and by computer level, from the finished games among these. */
export function standingsOf(games: readonly Played[]): Standings {
  const people = new Map<string, PersonStanding>();
  const levels = new Map<number, Standing>();
  const finished = games.filter(({ outcome }) => outcome.winner !== null);

  for (const game of finished.sort((a, b) => a.record.updatedAt - b.record.updatedAt)) {
    const { players, updatedAt } = game.record;
    for (const seat of SEATS) {
      const { name } = players[seat];
      const opponent = players[other(seat)];
      if (isComputer(players[seat])) continue;
      if (opponent.level !== null) {
        count(
          entry(levels, opponent.level, () => emptyStanding(updatedAt)),
          game,
          seat,
        );
      }
      const rivalKey = isComputer(opponent)
        ? `level ${opponent.level}`
        : `person ${personKey(opponent.name)}`;
      if (isNobody(name) || rivalKey === `person ${personKey(name)}`) continue;
      const person = entry(people, personKey(name), () => ({
        ...emptyStanding(updatedAt),
        name,
        rivalries: new Map(),
      }));
      person.name = name;
      count(person, game, seat);
      if (isNobody(opponent.name)) continue;
      const rivalry = entry(person.rivalries, rivalKey, () => ({ ...emptyTally(), opponent }));
      rivalry.opponent = opponent;
      rivalry[resultFor(game, seat)]++;
    }
  }
  return {
    people: [...people.values()].sort((a, b) => b.form.length - a.form.length),
    levels: [...levels].sort(([a], [b]) => a - b),
  };
}
