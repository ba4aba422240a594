import { newMatch, type MATCH_LENGTHS } from './match';
import { opponentOf, Player, type Participant } from './player';
import { evenStart } from './position';
import { randomId, type Random } from './random';
import { DEFAULT_GAME, type Game } from './record';
import { dealStart, withHeadStart, type Rules } from './rules';

/** The answers to what is asked before a game. */
export interface Setup {
  readonly near: Participant;
  readonly far: Participant;
  /** The near player's. */
  readonly seat: Player;
  readonly rules: Rules;
  readonly randomStart: boolean;
  readonly bestOf?: (typeof MATCH_LENGTHS)[number] | null;
  readonly points?: boolean;
  readonly headStart?: { to: 'near' | 'far'; stones: number } | null;
}

export function gameFrom(setup: Setup, random: Random): Game {
  const { near, far, seat, rules, randomStart, bestOf, points, headStart } = setup;
  const given = headStart && {
    stones: headStart.stones,
    player: headStart.to === 'near' ? seat : opponentOf(seat),
  };
  return {
    ...DEFAULT_GAME,
    rules,
    start: withHeadStart(randomStart ? dealStart(rules, random) : evenStart(rules), given ?? null),
    players: seat === Player.First ? [near, far] : [far, near],
    near: seat,
    match: bestOf ? newMatch(randomId(random), bestOf, points) : null,
  };
}
