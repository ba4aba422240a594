import { forBoth, opponentOf, Player, PLAYERS, type Participant } from './player';
import { hashText, randomId, seededRandom, type Random } from './random';
import { DEFAULT_GAME, isByLink, type Game, type GameRecord, type Match } from './record';
import { dealStart, headStartOf, originOf, withHeadStart } from './rules';
import type { Outcome } from './timeline';

export const MATCH_LENGTHS = [3, 5, 7] as const;

export const newMatch = (id: string, bestOf: number | null): Match => ({
  id,
  bestOf,
  wins: [0, 0],
  draws: 0,
});

/** The score between a game's players, that game included once it is over. */
export function matchAfter({ id, match }: GameRecord, { winner }: Outcome): Match {
  const before = match ?? newMatch(id, null);
  const wins = forBoth((player) => before.wins[player] + Number(winner === player));
  return { ...before, wins, draws: before.draws + Number(winner === 'draw') };
}

/** A match goes to the first with more than half of its games. A drawn game is played again. */
export const matchWinner = ({ bestOf, wins }: Match): Player | undefined =>
  PLAYERS.find((player) => bestOf !== null && wins[player] > bestOf / 2);

export const isMidMatch = (match: Match): boolean =>
  match.bestOf !== null && matchWinner(match) === undefined;

/** The score as the next game holds it, in which the other player starts. */
const turnedRound = (match: Match): Match => ({ ...match, wins: [match.wins[1], match.wins[0]] });

const afresh = (each: Participant): Participant =>
  each.kind === 'friend'
    ? { ...each, helped: false, knows: 0, mySeat: 'host' }
    : { ...each, helped: false };

/**
 * The same two with the other one starting. Each keeps their edge, their score and any head start,
 * and a dealt board is dealt anew. After a match is won, a new one begins.
 */
export function rematchOf(record: GameRecord, outcome: Outcome, random: Random): Game {
  const { rules, players, near } = record;
  const headStart = headStartOf(record);
  const plain = headStart ? withHeadStart(record.start, null) : record.start;
  const start = originOf(rules, plain) === 'dealt' ? dealStart(rules, random) : plain;
  const after = matchAfter(record, outcome);
  const isWon = matchWinner(after) !== undefined;
  const match = isWon ? newMatch(randomId(random), after.bestOf) : turnedRound(after);
  return {
    ...DEFAULT_GAME,
    rules,
    start: headStart
      ? withHeadStart(start, { ...headStart, player: opponentOf(headStart.player) })
      : start,
    players: forBoth((player) => afresh(players[opponentOf(player)])),
    near: opponentOf(near),
    match: isByLink(record) ? null : match,
  };
}

/** The chance behind a game's rematch, and its id. Every device works out the same, so two taps make one game. */
export function rematchSeed({ id }: GameRecord): { id: string; random: Random } {
  const random = seededRandom(hashText(id));
  return { id: randomId(random), random };
}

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
