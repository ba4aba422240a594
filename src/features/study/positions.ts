import type { Link } from '../../game/link';
import {
  forBoth,
  guest,
  isComputer,
  Player,
  type Both,
  type Participant,
  type Participants,
} from '../../game/player';
import { Seat, type Position } from '../../game/position';
import { positionId } from '../../game/position-id';
import { DEFAULT_GAME, type Game } from '../../game/record';
import { originOf } from '../../game/origin';
import { type Rules } from '../../game/rules';
import { playerAt, seatOf, type Timeline } from '../../game/timeline';

/* Games that start from a position on the study board. */

/** The position, with nothing of the game that led to it. */
export function positionLink({ position, rules }: Pick<Timeline, 'position' | 'rules'>): Link {
  const id = `p${positionId(rules.rule, position)}`;
  return { ...DEFAULT_GAME, rules: { ...rules, pie: false }, start: position, id };
}

/** An edited position, between the same two players in the seats that they have now. */
export function editedGame(
  { players, near }: Game,
  shown: Timeline,
  rules: Rules,
  position: Position,
): Game {
  const bySeat: Participants = [
    players[playerAt(shown, Seat.South)],
    players[playerAt(shown, Seat.North)],
  ];
  return {
    ...positionLink({ position, rules }),
    players: bySeat,
    near: Number(seatOf(shown, near)),
  };
}

/** A real game from the position. Unless that is the even start, the analysis has helped. */
function playedOut(shown: Timeline, bySeat: Both<Participant>, near: Seat): Game {
  const game = positionLink(shown);
  const helped = originOf(game.rules, game.start) !== 'even';
  const players = forBoth((seat) => ({
    ...bySeat[seat],
    helped: helped && !isComputer(bySeat[seat]),
  }));
  return { ...game, players, near: near === Seat.South ? Player.First : Player.Second };
}

/** Those of a game's players who are at this device keep their stones. A guest takes any other seat. */
const atTheTable = ({ players }: Game, shown: Timeline): Both<Participant> =>
  forBoth((seat) => {
    const each = players[playerAt(shown, Number(seat))];
    return each.kind === 'person' || each.kind === 'guest' ? each : guest();
  });

export const playedOutTogether = (game: Game, shown: Timeline, near: Seat): Game =>
  playedOut(shown, atTheTable(game, shown), near);

export const playedOutAlone = (
  shown: Timeline,
  seat: Seat,
  me: Participant,
  rival: Participant,
): Game => playedOut(shown, seat === Seat.South ? [me, rival] : [rival, me], seat);
