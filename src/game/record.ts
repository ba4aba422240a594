import { isComputer, isTooLong, MAX_NAME, Player, PLAYERS, profile, type Profiles } from './player';
import { checkCells, evenStart, pitCount, type BoardFault, type Position } from './position';
import { refuse, unwrap, type Result } from './result';
import { DEFAULT_RULES, type Rules } from './rules';
import { begin, MAX_MOVES, playerToMove, replay, type Reached, type Timeline } from './timeline';

export const RECORD_FORMAT = 2;
export const ID_PATTERN = /^[\w-]{1,64}$/;

/** What two players agreed on, and what they have played: all that a link carries. */
export interface Game {
  readonly rules: Rules;
  readonly start: Position;
  readonly players: Profiles;
  /** The player at the near edge of this device's screen. */
  readonly near: Player;
  /** Whether the far player is elsewhere, and plays by link. */
  readonly remote: boolean;
  readonly moves: string;
  readonly resigned: Player | null;
  /** No link carries this. */
  readonly series?: Series | null;
}

/** When something was played. */
export interface Stamp {
  /** By the device's clock, which may be wrong. It is only ever shown. */
  readonly updatedAt: number;
  /** That time too, except that it never goes back. Games are sorted by this. */
  readonly order: number;
}

/** The games between these two before this one, by this game's players. */
export interface Series {
  readonly bestOf: number | null;
  readonly wins: readonly [number, number];
  readonly draws: number;
}

/** A game as it is saved. Position, result and statistics are all derived from this. */
export interface GameRecord extends Game, Stamp {
  readonly format: typeof RECORD_FORMAT;
  readonly id: string;
  /** Raised by every write. */
  readonly revision: number;
  /** Only a game that was played counts in the records. */
  readonly kind: 'played' | 'watched' | 'study';
  /** Moves taken back, kept for redo. Never shared or counted. */
  readonly undone: string;
  /** How much a friend by link knows: 0 for nothing, 1 for the start, and one more for each move. */
  readonly sent: number;
  /** Whether it came here as a friend's invitation. */
  readonly invited?: boolean;
  /** The id of the finished game that this one was taken back from. */
  readonly copyOf?: string;
  readonly series: Series | null;
  /** Variations and comments, in the form that `notes.ts` reads. They never change the moves. */
  readonly notes: string;
  readonly createdAt: number;
}

export const DEFAULT_GAME: Game = {
  rules: DEFAULT_RULES,
  start: evenStart(DEFAULT_RULES),
  players: [profile(''), profile('')],
  near: 0,
  remote: false,
  moves: '',
  resigned: null,
};

export const newRecord = (
  { rules, start, players, near, remote, moves, resigned, series = null }: Game,
  id: string,
  stamp: Stamp,
): GameRecord => ({
  format: RECORD_FORMAT,
  id,
  revision: 1,
  kind: 'played',
  rules,
  start,
  players,
  near,
  remote,
  moves,
  undone: '',
  resigned,
  sent: 0,
  series,
  notes: '',
  createdAt: stamp.updatedAt,
  ...stamp,
});

export const timelineOf = (game: Game): Timeline =>
  unwrap(replay(begin(game.rules, game.start), game.moves));

/** All that has happened in a game, where a resignation counts as one further move. */
export const historyOf = ({ moves, resigned }: Game): string =>
  resigned === null ? moves : moves + 'SN'[resigned];

/** Whether nobody has moved in a game, written on it or been invited to it, and no match depends on it. */
export const isUnplayed = (record: GameRecord): boolean =>
  !record.remote &&
  !(record.series?.bestOf && record.series.wins.some(Boolean)) &&
  historyOf(record) + record.undone + record.notes === '';

/**
 * The player with the first number and colour. They follow the edge of the screen, and so stay with
 * a person in a rematch. By link each has the near edge, so there they follow who started.
 */
export const playerOne = ({ near, remote }: Game): Player => (remote ? Player.First : near);

/** Where a player's moves come from. */
export type Controller = 'here' | 'computer' | 'link';

export function controllerOf({ players, near, remote }: Game, player: Player): Controller {
  if (isComputer(players[player])) return 'computer';
  return remote && player !== near ? 'link' : 'here';
}

export const playersHere = (game: Game): Player[] =>
  PLAYERS.filter((player) => controllerOf(game, player) === 'here');

/** The value of `sent` once a friend has this version. */
export const allSent = (game: Game): number => historyOf(game).length + 1;

/** What a game by link is waiting for: my move, my link or the friend's. */
export type Awaits = 'move' | 'send' | 'friend';

export function awaitsOf(record: GameRecord, reached: Reached): Awaits | null {
  const { remote, near, resigned, sent } = record;
  if (!remote) return null;
  const unsent = sent < allSent(record);
  // With nothing sent, the friend has never heard of the game, or it is from before `sent` was kept.
  if (reached.over || resigned !== null) return unsent && sent > 0 ? 'send' : null;
  return playerToMove(reached) === near ? 'move' : unsent ? 'send' : 'friend';
}

export type GameFault =
  | BoardFault
  | 'wrong-pits'
  | 'pie-needs-south'
  | 'long-name'
  | 'computer-near'
  | 'too-many-moves'
  | 'illegal-move'
  | 'resigned-late';

/** Checks that the parts of a game agree with each other, and plays it through. */
export function checkGame(game: Game): Result<Timeline, GameFault> {
  const { rules, start, players, moves, resigned } = game;
  const cells = checkCells(start.cells);
  if (!cells.ok) return cells;
  const found = pitCount(start.cells);
  if (found !== rules.pits) return refuse('wrong-pits', { found, pits: rules.pits });
  if (rules.pie && start.turn !== 0) return refuse('pie-needs-south');
  if (players.some(({ name }) => isTooLong(name))) return refuse('long-name', { max: MAX_NAME });
  if (isComputer(players[game.near])) return refuse('computer-near');
  if (moves.length > MAX_MOVES) return refuse('too-many-moves', { max: MAX_MOVES });
  const timeline = replay(begin(rules, start), moves);
  const late = timeline.ok && timeline.value.over && resigned !== null;
  return late ? refuse('resigned-late') : timeline;
}
