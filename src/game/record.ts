import type { OpponentId } from './opponents';
import { nameOfPerson, type Directory } from './people';
import {
  forBoth,
  guest,
  isComputer,
  isTooLong,
  MAX_NAME,
  opponentOf,
  personIdOf,
  Player,
  PLAYERS,
  type Both,
  type Friend,
  type Participants,
  type PersonId,
} from './player';
import { checkCells, evenStart, pitCount, type BoardFault, type Position } from './position';
import { refuse, unwrap, type Result } from './result';
import { DEFAULT_RULES, type Rules } from './rules';
import {
  begin,
  MAX_MOVES,
  playerToMove,
  replay,
  type Forfeit,
  type Reached,
  type Timeline,
} from './timeline';

export const RECORD_FORMAT = 3;
export const ID_PATTERN = /^[\w-]{1,64}$/;

/** What two players agreed on, and what they have played. */
export interface Game {
  readonly rules: Rules;
  readonly start: Position;
  readonly players: Participants;
  /** The player at the near edge of the screen. It turns the board, and decides nothing else. */
  readonly near: Player;
  readonly moves: string;
  readonly forfeit: Forfeit | null;
  readonly match: Match | null;
  readonly clock: GameClock | null;
  /** Whether it is played without hints, undo and analysis. */
  readonly unaided: boolean;
}

/** In milliseconds. A player has `initial`, and gains `increment` with each turn that they finish. */
export interface GameClock {
  readonly initial: number;
  readonly increment: number;
  readonly used: Both<number>;
}

/** When something was played. */
export interface Stamp {
  /** By the device's clock, which may be wrong. It is only ever shown. */
  readonly updatedAt: number;
  /** That time too, except that it never goes back. Games are sorted by this. */
  readonly order: number;
}

/** A run of games between two players, and its score before this game. */
export interface Match {
  /** Its games share this. */
  readonly id: string;
  /** Null for rematches that only keep a score. */
  readonly bestOf: number | null;
  readonly wins: Both<number>;
  readonly draws: number;
  /** Whether a draw gives each half a point. Otherwise it is played again. */
  readonly points: boolean;
}

/** A game as it is saved. Position, result and statistics are all derived from this. */
export interface GameRecord extends Game, Stamp {
  readonly format: typeof RECORD_FORMAT;
  readonly id: string;
  /** Raised by every write. */
  readonly revision: number;
  /** Only a game that was played counts in the records. The others have no people in them. */
  readonly kind: 'played' | 'watched' | 'study';
  /** Moves taken back, kept for redo. Never shared or counted. */
  readonly undone: string;
  /** The id of the finished game that this one was taken back from. */
  readonly copyOf: string | null;
  /** Variations and comments, in the form that `notes.ts` reads. They never change the moves. */
  readonly notes: string;
  readonly createdAt: number;
}

export const DEFAULT_GAME: Game = {
  rules: DEFAULT_RULES,
  start: evenStart(DEFAULT_RULES),
  players: [guest(), guest()],
  near: 0,
  moves: '',
  forfeit: null,
  match: null,
  clock: null,
  unaided: false,
};

export const newRecord = (
  { rules, start, players, near, moves, forfeit, match, clock, unaided }: Game,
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
  moves,
  undone: '',
  forfeit,
  match,
  clock,
  unaided,
  copyOf: null,
  notes: '',
  createdAt: stamp.updatedAt,
  ...stamp,
});

export const timelineOf = (game: Game): Timeline =>
  unwrap(replay(begin(game.rules, game.start), game.moves));

/** All that has happened in a game, where a forfeit counts as one further move. */
export const historyOf = ({ moves, forfeit }: Game): string =>
  forfeit ? moves + 'SN'[forfeit.loser] : moves;

/** A game's friend and their side, if it is played by link or once was. */
export function friendIn({ players }: Game): (Friend & { player: Player }) | undefined {
  for (const player of PLAYERS) {
    const each = players[player];
    if (each.kind === 'friend') return { ...each, player };
  }
}

export const withFriend = <Whole extends Game>(game: Whole, changes: Partial<Friend>): Whole => ({
  ...game,
  players: forBoth((player) => {
    const each = game.players[player];
    return each.kind === 'friend' ? { ...each, ...changes } : each;
  }),
});

export const isByLink = (game: Game): boolean => friendIn(game)?.visiting === false;

export const computerIn = ({ players }: Game): OpponentId | undefined =>
  players.find(isComputer)?.opponent;

/** The side that a person plays in a game, unless it is neither or both. */
export function sideOf({ players }: Game, id: PersonId, people: Directory): Player | undefined {
  const sides = PLAYERS.filter((player) => people.find(personIdOf(players[player]))?.id === id);
  return sides.length === 1 ? sides[0] : undefined;
}

/** What a player is called on this device, if anything. */
export function nameIn({ players }: Game, player: Player, people: Directory): string | null {
  const person = people.find(personIdOf(players[player]));
  return (person && nameOfPerson(person)) ?? players[player].name;
}

/** Whether a match of a set length has had a game. */
export const hasScore = (match: Match | null): boolean =>
  !!match?.bestOf && [...match.wins, match.draws].some(Boolean);

/** Whether nobody has moved in a game, written on it or been invited to it, and no match depends on it. */
export const isUnplayed = (record: GameRecord): boolean =>
  !friendIn(record) &&
  !hasScore(record.match) &&
  historyOf(record) + record.undone + record.notes === '';

/**
 * The player with the first number and colour. They follow the edge of the screen, and so stay with
 * a person in a rematch. By link each has the near edge, so there they follow who started.
 */
export const playerOne = (game: Game): Player => (isByLink(game) ? Player.First : game.near);

/** Where a player's moves come from. */
export type Controller = 'here' | 'computer' | 'link';

export function controllerOf({ players }: Game, player: Player): Controller {
  const each = players[player];
  if (each.kind === 'computer') return 'computer';
  return each.kind === 'friend' && !each.visiting ? 'link' : 'here';
}

export const playersHere = (game: Game): Player[] =>
  PLAYERS.filter((player) => controllerOf(game, player) === 'here');

/** What a friend `knows` once they have this version. */
export const allSent = (game: Game): number => historyOf(game).length + 1;

export const isUnsent = (game: Game): boolean =>
  (friendIn(game)?.knows ?? Infinity) < allSent(game);

/** What a game by link is waiting for: my move, my link or the friend's. */
export type Awaits = 'move' | 'send' | 'friend';

export function awaitsOf(game: Game, reached: Reached): Awaits | null {
  const friend = friendIn(game);
  if (!friend || friend.visiting) return null;
  // A friend who never heard of a game need not hear of its end.
  if (reached.over || game.forfeit) return isUnsent(game) && friend.knows > 0 ? 'send' : null;
  if (playerToMove(reached) === opponentOf(friend.player)) return 'move';
  return isUnsent(game) ? 'send' : 'friend';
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
  const { rules, start, players, moves, forfeit } = game;
  const cells = checkCells(start.cells);
  if (!cells.ok) return cells;
  const found = pitCount(start.cells);
  if (found !== rules.pits) return refuse('wrong-pits', { found, pits: rules.pits });
  if (rules.pie && start.turn !== 0) return refuse('pie-needs-south');
  if (players.some(({ name }) => isTooLong(name))) return refuse('long-name', { max: MAX_NAME });
  if (isComputer(players[game.near])) return refuse('computer-near');
  if (moves.length > MAX_MOVES) return refuse('too-many-moves', { max: MAX_MOVES });
  const timeline = replay(begin(rules, start), moves);
  return timeline.ok && timeline.value.over && forfeit ? refuse('resigned-late') : timeline;
}
