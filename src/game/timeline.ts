import { opponentOf, Player } from './player';
import { Seat, stored, type Position } from './position';
import { accept, refuse, unwrap, type Result } from './result';
import type { Rules } from './rules';
import { variantOf, type Move, type MoveFault, type Variant } from './variant';

export const MAX_MOVES = 5000;
export const SWAP = 's';

/** A pit, counted from 0, or the pie rule's swap. */
export type Choice = number | typeof SWAP;

/** Under the pie rule: the mover is making the first turn, or may swap. */
export type PieStage = 'opening' | 'offer' | null;

/** One entry of a game: a move, or the swap, which has no move. */
export interface Step {
  readonly player: Player;
  readonly move: Move | null;
  readonly after: Position;
}

/** Where a game has got to. */
export interface Reached {
  readonly position: Position;
  /** Whether the players have exchanged seats. */
  readonly swapped: boolean;
  /** Whether it has been played to its end. */
  readonly over: boolean;
}

/** A game played out from its start. Immutable: playing on gives a new one. */
export interface Timeline extends Reached {
  readonly rules: Rules;
  readonly variant: Variant;
  readonly start: Position;
  readonly steps: readonly Step[];
}

export type StepFault = MoveFault | 'no-swap' | 'too-many-moves';

export function begin(rules: Rules, start: Position): Timeline {
  const variant = variantOf(rules.rule);
  return withSteps({ rules, variant, start: variant.settle(start) }, []);
}

export const seatOf = ({ swapped }: Reached, player: Player): Seat =>
  (player === Player.First) === swapped ? Seat.North : Seat.South;
export const playerAt = ({ swapped }: Reached, seat: Seat): Player =>
  (seat === Seat.South) === swapped ? Player.Second : Player.First;
export const playerToMove = (reached: Reached): Player => playerAt(reached, reached.position.turn);

/** Whether this is a pie game in which only the opener has played so far. */
export const inPieOpening = ({ rules, steps }: Timeline): boolean =>
  rules.pie && steps.every((step) => step.player === Player.First);

export const canSwap = (timeline: Timeline): boolean =>
  timeline.position.turn === Seat.North && inPieOpening(timeline) && !timeline.over;

export const choiceOf = ({ move }: Step): Choice => move?.pit ?? SWAP;
export const pitsOf = (line: readonly Choice[]): number[] => line.filter((each) => each !== SWAP);

export const movesFrom = (line: readonly Choice[]): string =>
  line.map((choice) => (choice === SWAP ? SWAP : choice + 1)).join('');
export const movesOf = ({ steps }: Timeline): string => movesFrom(steps.map(choiceOf));

/** Plays a choice. `seat` is whose pit it is. */
export function advance(
  timeline: Timeline,
  choice: Choice,
  seat?: Seat,
): Result<Timeline, StepFault> {
  const step = nextStep(timeline, choice, seat);
  return step.ok ? accept(withSteps(timeline, [...timeline.steps, step.value])) : step;
}

/** Plays moves written one character each: a pit's number from 1, or `s`. */
export function replay(from: Timeline, moves: string): Result<Timeline, 'illegal-move'> {
  // One growing array, because copying the steps for every move would be quadratic.
  const steps = [...from.steps];
  const timeline = { ...from, steps };
  for (const symbol of moves) {
    const step = nextStep(timeline, symbol === SWAP ? SWAP : '12345678'.indexOf(symbol));
    if (!step.ok) return refuse('illegal-move', { number: steps.length + 1, symbol, cause: step });
    steps.push(step.value);
    timeline.position = step.value.after;
    timeline.swapped ||= symbol === SWAP;
    timeline.over = step.value.move?.ends ?? false;
  }
  return accept(timeline);
}

/** Plays on along choices that are known to be legal. */
export const follow = (from: Timeline, line: readonly Choice[]): Timeline =>
  unwrap(replay(from, movesFrom(line)));

/** The game as it stood after `length` steps. */
export const rewind = (timeline: Timeline, length: number): Timeline =>
  withSteps(timeline, timeline.steps.slice(0, length));

function withSteps(
  { rules, variant, start }: Pick<Timeline, 'rules' | 'variant' | 'start'>,
  steps: readonly Step[],
): Timeline {
  const position = steps.at(-1)?.after ?? start;
  const swapped = steps.some((step) => step.move === null);
  return { rules, variant, start, steps, position, swapped, over: variant.isOver(position) };
}

function nextStep(timeline: Timeline, choice: Choice, seat?: Seat): Result<Step, StepFault> {
  const { position, variant, steps, over } = timeline;
  const player = playerToMove(timeline);
  if (steps.length >= MAX_MOVES) return refuse('too-many-moves', { max: MAX_MOVES });
  if (choice !== SWAP) {
    const move = variant.tryMove(position, choice, seat);
    return move.ok ? accept({ player, move: move.value, after: move.value.after }) : move;
  }
  if (over) return refuse('game-over');
  return canSwap(timeline) ? accept({ player, move: null, after: position }) : refuse('no-swap');
}

/** How a game ended, if that was not by being played out. */
export interface Forfeit {
  readonly cause: 'resigned' | 'time';
  readonly loser: Player;
}

export const resignation = (loser: Player): Forfeit => ({ cause: 'resigned', loser });

/** How a game stands, by player. */
export interface Outcome {
  readonly score: readonly [number, number];
  /** Null while the game goes on. */
  readonly winner: Player | 'draw' | null;
}

export function outcomeOf(reached: Reached, forfeit: Forfeit | null): Outcome {
  const storedBy = (player: Player) => stored(reached.position.cells, seatOf(reached, player));
  const score = [storedBy(Player.First), storedBy(Player.Second)] as const;
  if (forfeit) return { score, winner: opponentOf(forfeit.loser) };
  if (!reached.over) return { score, winner: null };
  if (score[0] === score[1]) return { score, winner: 'draw' };
  return { score, winner: score[0] > score[1] ? Player.First : Player.Second };
}
