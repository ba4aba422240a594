import { mapProfiles, opponentOf, Player, PLAYERS } from './player';
import { stored } from './position';
import type { Random } from './random';
import { DEFAULT_GAME, type Game, type GameRecord, type Series } from './record';
import { dealStart, originOf } from './rules';
import { newSeries, seriesAfter, withHeadStart, type HeadStart } from './setup';
import type { Outcome } from './timeline';

/** Stones in one store, at a start that is otherwise even or dealt. */
export function headStartOf({ rules, start }: Game): HeadStart | null {
  const [south, north] = [stored(start.cells, 0), stored(start.cells, 1)];
  if (south > 0 === north > 0 || originOf(rules, withHeadStart(start, null)) === 'set') return null;
  return { player: south > 0 ? Player.First : Player.Second, stones: south + north };
}

/** Whether a game began from a position that somebody set up, and not as a game does. */
export const isSetUp = (game: Game): boolean =>
  originOf(game.rules, game.start) === 'set' && !headStartOf(game);

/** A match goes to the first with more than half of its games. A drawn game is played again. */
export const matchWinner = ({ bestOf, wins }: Series): Player | undefined =>
  PLAYERS.find((player) => bestOf !== null && wins[player] > bestOf / 2);

export const isMidMatch = (series: Series): boolean =>
  series.bestOf !== null && matchWinner(series) === undefined;

/**
 * The same two with the other one starting. Each keeps their edge, their score and any head start,
 * and a dealt board is dealt anew. A match that is won starts again from nothing.
 */
export function rematchOf(game: Game, outcome: Outcome, random: Random): Game {
  const { rules, players, near, remote } = game;
  const headStart = headStartOf(game);
  const plain = headStart ? withHeadStart(game.start, null) : game.start;
  const start = originOf(rules, plain) === 'dealt' ? dealStart(rules, random) : plain;
  const { bestOf, wins, draws } = seriesAfter(game, outcome);
  const isWon = matchWinner({ bestOf, wins, draws }) !== undefined;
  const series: Series = isWon ? newSeries(bestOf) : { bestOf, wins: [wins[1], wins[0]], draws };
  return {
    ...DEFAULT_GAME,
    rules,
    start: headStart
      ? withHeadStart(start, { ...headStart, player: opponentOf(headStart.player) })
      : start,
    players: mapProfiles([players[1], players[0]], (each) => ({ ...each, helped: false })),
    near: opponentOf(near),
    remote,
    series: remote ? null : series,
  };
}

/** The finished games after which a match is undecided, and its next game has not been started. */
export function awaitingNextGame<Each extends { record: GameRecord; outcome: Outcome }>(
  played: readonly Each[],
): Set<Each> {
  /** By the edges of the screen, which stay the same from game to game. */
  const stateOf = ({ players, near }: Game, { bestOf, wins, draws }: Series) =>
    JSON.stringify([
      bestOf,
      draws,
      [near, opponentOf(near)].map((each) => [players[each].name, players[each].level, wins[each]]),
    ]);
  const newestFirst = played
    .filter(({ record }) => record.series?.bestOf)
    .sort((a, b) => b.record.order - a.record.order);
  const started = new Set<string>();
  return new Set(
    newestFirst.filter(({ record, outcome }) => {
      const after = seriesAfter(record, outcome);
      const awaits =
        outcome.winner !== null && isMidMatch(after) && !started.has(stateOf(record, after));
      started.add(stateOf(record, record.series!));
      return awaits;
    }),
  );
}
