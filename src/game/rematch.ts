import { forBoth, opponentOf, type Participant } from './player';
import { hashText, randomId, seededRandom, type Random } from './random';
import { DEFAULT_GAME, type Game, type GameRecord } from './record';
import { headStartOf, originOf } from './origin';
import { dealStart, withHeadStart } from './rules';
import type { Outcome } from './timeline';
import { newMatch, matchAfter, matchWinner, turnedRound } from './match';

const afresh = (each: Participant): Participant =>
  each.kind === 'friend'
    ? { ...each, helped: false, knows: 0, mySeat: 'host' }
    : { ...each, helped: false };

/**
 * The same two with the other one starting. Each keeps their edge, their score and any head start,
 * and a dealt board is dealt anew. After a match is won, a new one begins.
 */
export function rematchOf(record: GameRecord, outcome: Outcome, random: Random): Game {
  const { rules, players, near, clock, unaided } = record;
  const headStart = headStartOf(record);
  const plain = headStart ? withHeadStart(record.start, null) : record.start;
  const start = originOf(rules, plain) === 'dealt' ? dealStart(rules, random) : plain;
  const after = matchAfter(record, outcome);
  const isWon = matchWinner(after) !== undefined;
  const match = isWon ? newMatch(randomId(random), after.bestOf, after.points) : turnedRound(after);
  return {
    ...DEFAULT_GAME,
    rules,
    start: headStart
      ? withHeadStart(start, { ...headStart, player: opponentOf(headStart.player) })
      : start,
    players: forBoth((player) => afresh(players[opponentOf(player)])),
    near: opponentOf(near),
    match,
    clock: clock && { ...clock, used: [0, 0] },
    unaided,
  };
}

/** The chance behind a game's rematch, and its id. Every device works out the same, so two taps make one game. */
export function rematchSeed({ id }: Pick<GameRecord, 'id'>): { id: string; random: Random } {
  const random = seededRandom(hashText(id));
  return { id: randomId(random), random };
}
