import { dealStart } from './deal';
import { isComputer, mapPlayers, nameLength, person, type Players } from './player';
import {
  checkCells,
  evenStart,
  isOver,
  mirroredStart,
  other,
  pitCount,
  samePosition,
  sum,
  type Position,
  type Seat,
} from './position';
import type { Random } from './random';
import { refuse, unwrap, type Result } from './result';
import { DEFAULT_RULES, LIMITS, type Rules } from './rules';
import { begin, replay, type Timeline } from './timeline';

export const RECORD_FORMAT = 1;
export const ID_PATTERN = /^[\w-]{1,64}$/;

/** What two players agree on before the first move. */
export interface Setup {
  readonly rules: Rules;
  readonly start: Position;
  readonly players: Players;
  /** The player at the near edge of this device's screen. */
  readonly near: Seat;
  /** Whether the far player is elsewhere, and plays by link. */
  readonly remote: boolean;
}

/** A setup and what has been played from it: all that a link carries. */
export interface Game extends Setup {
  readonly moves: string;
  readonly resigned: Seat | null;
}

/** A game as it is saved. Position, result and statistics are all derived from this. */
export interface GameRecord extends Game {
  readonly format: typeof RECORD_FORMAT;
  readonly id: string;
  /** Raised by every change, undo included. */
  readonly revision: number;
  /** Moves taken back, kept for redo. Never shared or counted. */
  readonly undone: string;
  readonly createdAt: number;
  readonly updatedAt: number;
}

export const DEFAULT_SETUP: Setup = {
  rules: DEFAULT_RULES,
  start: evenStart(DEFAULT_RULES),
  players: [person('', 0), person('', 1)],
  near: 0,
  remote: false,
};

export function newRecord(game: Setup & Partial<Game>, id: string, now: number): GameRecord {
  const { rules, start, players, near, remote, moves = '', resigned = null } = game;
  return {
    format: RECORD_FORMAT,
    id,
    revision: 1,
    rules,
    start,
    players,
    near,
    remote,
    moves,
    undone: '',
    resigned,
    createdAt: now,
    updatedAt: now,
  };
}

export const revise = (
  record: GameRecord,
  changes: Partial<GameRecord>,
  now = record.updatedAt,
): GameRecord => ({ ...record, ...changes, revision: record.revision + 1, updatedAt: now });

export const timelineOf = (game: Game): Timeline =>
  unwrap(replay(begin(game.rules, game.start), game.moves));

export const isUntouched = ({ moves, undone, resigned }: GameRecord): boolean =>
  moves === '' && undone === '' && resigned === null;

export const withHelp = (players: Players, helped: Seat): Players =>
  mapPlayers(players, (player, seat) => (seat === helped ? { ...player, helped: true } : player));

/** The same two with the other one starting. Each keeps their edge; a dealt board is dealt anew. */
export function rematchOf({ rules, start, players, near, remote }: Setup, random: Random): Setup {
  return {
    rules,
    start: wasDealt(rules, start) ? dealStart(rules, random) : start,
    players: mapPlayers([players[1], players[0]], (player) => ({ ...player, helped: false })),
    near: other(near),
    remote,
  };
}

function wasDealt(rules: Rules, start: Position): boolean {
  const row = start.cells.slice(0, rules.pits);
  return (
    samePosition(start, mirroredStart(row)) &&
    !samePosition(start, evenStart(rules)) &&
    sum(row) === rules.pits * rules.stones
  );
}

/** Checks that the parts of a game agree with each other, and plays it through. */
export function checkGame(game: Game): Result<Timeline> {
  const { rules, start, players, moves, resigned } = game;
  const cells = checkCells(start.cells);
  if (!cells.ok) return cells;
  if (pitCount(start.cells) !== rules.pits) {
    return refuse('at-odds', `The board has ${pitCount(start.cells)} pits, not ${rules.pits}.`);
  }
  if (rules.pie && start.turn !== 0) return refuse('at-odds', 'The pie rule needs South to start.');
  if (players.some(({ name }) => nameLength(name) > LIMITS.name)) {
    return refuse('too-long', `A name has at most ${LIMITS.name} characters.`);
  }
  if (isComputer(players[game.near])) {
    return refuse('at-odds', 'The near side is a person’s and cannot be the computer’s.');
  }
  if (moves.length > LIMITS.moves) {
    return refuse('too-long', `A game has at most ${LIMITS.moves} moves.`);
  }
  const timeline = replay(begin(rules, start), moves);
  if (timeline.ok && resigned !== null && isOver(timeline.value.position.cells)) {
    return refuse('at-odds', 'Nobody can resign a game that is already over.');
  }
  return timeline;
}
