import type { Timeline } from '../game/timeline';

/** What a coach makes of the learner's last move. */
export interface Response {
  readonly status: 'going' | 'solved' | 'wrong';
  readonly text: string;
  /** Pits to play on the board in answer: the opponent's reply, or a refutation. */
  readonly reply?: readonly number[];
}

/** Something to find on the board. Lessons, puzzles and a review's second tries are all tasks. */
export interface Task {
  readonly start: Timeline;
  readonly prompt: string;
  /** A pit that is right, for a learner who gives up. */
  readonly answer?: number;
  respond(played: Timeline, signal: AbortSignal): Response | Promise<Response>;
}
