import { GAME_OVER, playMove, settle, type Move, type MoveCode } from './move';
import { isOver, other, type Position, type Seat } from './position';
import { accept, refuse, unwrap, type Result } from './result';
import { LIMITS, type Rules } from './rules';

export const SWAP = 's';

/** One entry of a game: a move, or the pie rule's swap, which has no move. */
export interface Step {
  /** Who made it, by the seat they started in. */
  readonly player: Seat;
  readonly move: Move | null;
  readonly after: Position;
}

/** A game played out from its start. Immutable: playing on gives a new one. */
export interface Timeline {
  readonly rules: Rules;
  readonly start: Position;
  readonly steps: readonly Step[];
  readonly position: Position;
  /** Whether the players have exchanged seats. */
  readonly swapped: boolean;
}

export type StepCode = MoveCode | 'no-swap' | 'too-long';

export function begin(rules: Rules, start: Position): Timeline {
  const position = settle(start);
  return { rules, start: position, steps: [], position, swapped: false };
}

/** The seat a player is in now. The swap is its own inverse, so this also finds a seat's player. */
export const seatOf = ({ swapped }: { swapped: boolean }, player: Seat): Seat =>
  swapped ? other(player) : player;
export const playerAt = seatOf;
export const playerToMove = (timeline: Timeline): Seat =>
  playerAt(timeline, timeline.position.turn);

/** Whether this is a pie game in which only the opener has played so far. */
export const inPieOpening = ({ rules, steps }: Timeline): boolean =>
  rules.pie && steps.every((step) => step.player === 0);

export const canSwap = (timeline: Timeline): boolean =>
  timeline.position.turn === 1 && inPieOpening(timeline) && !isOver(timeline.position.cells);

const notationOf = ({ move }: Step): string => (move ? String(move.pit + 1) : SWAP);
export const movesOf = ({ steps }: Timeline): string => steps.map(notationOf).join('');

/** Plays a pit, counted from 0, or the swap. `seat` is whose pit it is. */
export function advance(
  timeline: Timeline,
  choice: number | typeof SWAP,
  seat?: number,
): Result<Timeline, StepCode> {
  const step = nextStep(timeline, choice, seat);
  return step.ok ? accept(withSteps(timeline, [...timeline.steps, step.value])) : step;
}

/** Plays moves written one character each: a pit's number from 1, or `s`. */
export function replay(from: Timeline, moves: string): Result<Timeline, StepCode> {
  // One growing array, because copying the steps for every move would be quadratic.
  const steps = [...from.steps];
  const timeline = { ...from, steps };
  for (const symbol of moves) {
    const step = nextStep(timeline, symbol === SWAP ? SWAP : '12345678'.indexOf(symbol));
    if (!step.ok) {
      return refuse(
        step.code,
        `Move ${steps.length + 1} (“${symbol}”) is illegal. ${step.message}`,
      );
    }
    steps.push(step.value);
    timeline.position = step.value.after;
    timeline.swapped ||= symbol === SWAP;
  }
  return accept(timeline);
}

/** Plays on along pits that are known to be legal. */
export const follow = (from: Timeline, pits: readonly number[]): Timeline =>
  unwrap(replay(from, pits.map((pit) => pit + 1).join('')));

/** The game as it stood after `length` steps. */
export const rewind = (timeline: Timeline, length: number): Timeline =>
  withSteps(timeline, timeline.steps.slice(0, length));

const withSteps = (timeline: Timeline, steps: readonly Step[]): Timeline => ({
  ...timeline,
  steps,
  position: steps.at(-1)?.after ?? timeline.start,
  swapped: steps.some((step) => step.move === null),
});

function nextStep(
  timeline: Timeline,
  choice: number | typeof SWAP,
  seat?: number,
): Result<Step, StepCode> {
  const { position, rules, steps } = timeline;
  const player = playerToMove(timeline);
  if (steps.length >= LIMITS.moves) {
    return refuse('too-long', `A game has at most ${LIMITS.moves} moves.`);
  }
  if (choice !== SWAP) {
    const move = playMove(position, rules.rule, choice, seat);
    return move.ok ? accept({ player, move: move.value, after: move.value.after }) : move;
  }
  if (isOver(position.cells)) return GAME_OVER;
  return canSwap(timeline)
    ? accept({ player, move: null, after: position })
    : refuse(
        'no-swap',
        'Sides can be swapped only under the pie rule, right after the first turn.',
      );
}
