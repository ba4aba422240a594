import { forBoth, Player, PLAYERS, type Both } from './player';
import { type GameRecord, type Match } from './record';
import type { Outcome } from './timeline';

export const MATCH_LENGTHS = [3, 5, 7] as const;

export const newMatch = (id: string, bestOf: number | null, points = false): Match => ({
  id,
  bestOf,
  wins: [0, 0],
  draws: 0,
  points,
});

/** The score between a game's players, that game included once it is over. */
export function matchAfter({ id, match }: GameRecord, { winner }: Outcome): Match {
  const before = match ?? newMatch(id, null);
  const wins = forBoth((player) => before.wins[player] + Number(winner === player));
  return { ...before, wins, draws: before.draws + Number(winner === 'draw') };
}

export const scoreOf = ({ wins, draws, points }: Match): Both<number> =>
  forBoth((player) => wins[player] + (points ? draws / 2 : 0));

/** A match goes to the first with more than half of its games. In points, it can be drawn. */
export function matchWinner(match: Match): Player | 'draw' | undefined {
  const [score, half] = [scoreOf(match), (match.bestOf ?? Infinity) / 2];
  return score.every((each) => each === half)
    ? 'draw'
    : PLAYERS.find((player) => score[player] > half);
}

export const isMidMatch = (match: Match): boolean =>
  match.bestOf !== null && matchWinner(match) === undefined;

/** The score as the next game holds it, in which the other player starts. */
export const turnedRound = (match: Match): Match => ({
  ...match,
  wins: [match.wins[1], match.wins[0]],
});

/** The finished games after which a match is undecided, and its next game has not been started. */
export function awaitingNextGame<Each extends { record: GameRecord; outcome: Outcome }>(
  games: readonly Each[],
): Set<Each> {
  const stageOf = ({ id, wins, draws }: Match) => `${id} ${wins} ${draws}`;
  const newestFirst = games
    .filter(({ record }) => record.match?.bestOf)
    .sort((a, b) => b.record.order - a.record.order);
  const started: string[] = [];
  return new Set(
    newestFirst.filter(({ record, outcome }) => {
      const after = matchAfter(record, outcome);
      const next = outcome.winner === null ? -1 : started.indexOf(stageOf(turnedRound(after)));
      if (next >= 0) started.splice(next, 1);
      started.push(stageOf(record.match!));
      return outcome.winner !== null && isMidMatch(after) && next < 0;
    }),
  );
}
