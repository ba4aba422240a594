import { opponentOf, personKey, Player, profile, type Profile } from './player';
import { evenStart, isStore, storeOf, type Position } from './position';
import type { Random } from './random';
import { DEFAULT_GAME, type Game, type Series } from './record';
import { dealStart, type Rules } from './rules';
import type { Outcome } from './timeline';

export const HEAD_START = { min: 1, max: 12 } as const;
export const MATCH_LENGTHS = [3, 5, 7] as const;

export interface HeadStart {
  readonly player: Player;
  readonly stones: number;
}

/** The answers to what is asked before a game. */
export interface Setup {
  opponent: 'person' | 'computer' | 'remote';
  /** The near player's and the far one's. */
  names: readonly [string, string];
  level: number;
  /** The near player's, unless both are at this device. */
  seat: Player;
  rules: Rules;
  randomStart: boolean;
  bestOf?: (typeof MATCH_LENGTHS)[number] | null;
  headStart?: { to: 'near' | 'far'; stones: number } | null;
}

export const newSeries = (bestOf: number | null): Series => ({ bestOf, wins: [0, 0], draws: 0 });

/** A start with these stones in one store, and none in the other. */
export function withHeadStart({ cells, turn }: Position, given: HeadStart | null): Position {
  const store = given && storeOf(cells, Number(given.player));
  return {
    turn,
    cells: cells.map((count, cell) =>
      cell === store ? given!.stones : isStore(cells, cell) ? 0 : count,
    ),
  };
}

/** The near player and the far one: a level, or a person with a name of their own. */
export function pairOf([near, far]: Setup['names'], level: number | null): [Profile, Profile] {
  return [profile(near), profile(level || personKey(far) === personKey(near) ? '' : far, level)];
}

export function gameFrom(setup: Setup, random: Random): Game {
  const { opponent, names, level, rules, randomStart, bestOf, headStart } = setup;
  const near = opponent === 'person' ? Player.First : setup.seat;
  const remote = opponent === 'remote';
  const [me, rival] = pairOf(names, opponent === 'computer' ? level : null);
  const given = headStart && {
    ...headStart,
    player: headStart.to === 'near' ? near : opponentOf(near),
  };
  return {
    ...DEFAULT_GAME,
    rules,
    start: withHeadStart(randomStart ? dealStart(rules, random) : evenStart(rules), given ?? null),
    players: near === Player.First ? [me, rival] : [rival, me],
    near,
    remote,
    series: bestOf && !remote ? newSeries(bestOf) : null,
  };
}

/** The score between a game's players, that game included once it is over. */
export function seriesAfter({ series }: Game, { winner }: Outcome): Series {
  const { bestOf, wins, draws } = series ?? newSeries(null);
  const add = (count: number, result: typeof winner) => count + Number(winner === result);
  return { bestOf, wins: [add(wins[0], 0), add(wins[1], 1)], draws: add(draws, 'draw') };
}
