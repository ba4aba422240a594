import type { Link } from '../../game/link';
import { isComputer, mapProfiles, Player, type Profile, type Profiles } from '../../game/player';
import { Seat, type Position } from '../../game/position';
import { positionId } from '../../game/position-id';
import { DEFAULT_GAME, type Game } from '../../game/record';
import { originOf, type Rules } from '../../game/rules';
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
  const bySeat: Profiles = [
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
export function playedOut(shown: Timeline, seat: Seat, near: Profile, far: Profile): Game {
  const game = positionLink(shown);
  const helped = originOf(game.rules, game.start) !== 'even';
  const players = mapProfiles(seat === Seat.South ? [near, far] : [far, near], (each) => ({
    ...each,
    helped: helped && !isComputer(each),
  }));
  return { ...game, players, near: seat === Seat.South ? Player.First : Player.Second };
}
