import { t } from 'words:coach';
import { pause } from '../game/clock';
import type { Seat } from '../game/position';
import { advance, follow, type Choice, type Timeline } from '../game/timeline';
import { sentences } from '../words/catalogue';
import { describeEngineFault } from '../words/game';
import { Playback, type Stage } from './playback.svelte';

/** What a coach makes of the learner's last move. */
export interface Feedback {
  readonly status: 'going' | 'solved' | 'wrong';
  readonly text: string;
  /** What to play on the board in answer: the opponent's reply, or a refutation. */
  readonly reply?: readonly Choice[];
}

/** Something to find on the board. Lessons, puzzles and a review's second tries are all tasks. */
export interface Task {
  readonly start: Timeline;
  readonly prompt: string;
  /** A choice that is right at this point, for a learner who gives up. */
  answerAt?(played: Timeline, signal: AbortSignal): Promise<Choice>;
  /** A pit that the prompt names, to be pointed at. */
  readonly pointer?: number;
  /** A pit to play next, if that is known without a search. */
  rightPit?(played: Timeline): number | undefined;
  respond(played: Timeline, signal: AbortSignal): Feedback | Promise<Feedback>;
}

const BEFORE_REPLY_MS = 400;

/** One task being tried on the board. */
export class Exercise {
  readonly task: Task;
  readonly playback: Playback;
  status = $state<Feedback['status'] | 'checking'>('going');
  text = $state('');
  /** The choice to make now, once the learner has asked for it. */
  answer = $state<Choice | null>(null);
  /** Whether any answer has been shown. */
  wasShown = $state(false);

  readonly #stage: Stage;
  readonly #onsolved: () => void;
  #timeline: Timeline;
  /** The board after the learner's last right move. */
  #reached: Timeline;
  #work = new AbortController();

  constructor(stage: Stage, task: Task, onsolved: () => void) {
    this.#stage = stage;
    this.#onsolved = onsolved;
    this.task = task;
    this.playback = new Playback(stage);
    this.#timeline = this.#reached = task.start;
    this.restart();
  }

  restart(): void {
    this.#goBackTo(this.task.start);
    this.text = this.task.prompt;
  }

  /** Shows the next move from as far as the learner has got. */
  async reveal(): Promise<void> {
    this.#goBackTo(this.#reached);
    this.wasShown = true;
    const { signal } = this.#work;
    const answer = await this.task.answerAt!(this.#reached, signal).catch(() => null);
    if (signal.aborted) return;
    this.answer = answer;
    if (answer === null) this.text = describeEngineFault();
  }

  stop(): void {
    this.#work.abort();
    this.#work = new AbortController();
  }

  /** Gives why the move is refused, if it is. */
  play(choice: Choice, seat?: Seat): string | void {
    if (this.status !== 'going') return;
    const played = advance(this.#timeline, choice, seat);
    if (!played.ok) return played.code === 'wrong-player' ? t('exercise.own-pits') : t(played);
    void this.#check(played.value);
  }

  #goBackTo(timeline: Timeline): void {
    this.stop();
    this.#show((this.#reached = timeline));
    [this.status, this.answer] = ['going', null];
  }

  async #check(played: Timeline): Promise<void> {
    this.stop();
    this.answer = null;
    const { signal } = this.#work;
    this.status = 'checking';
    this.#show(played, 1);
    try {
      const [feedback] = await Promise.all([
        this.task.respond(played, signal),
        this.playback.settled(),
      ]);
      await this.#answer(feedback, signal);
    } catch {
      if (signal.aborted) return;
      this.status = 'wrong';
      this.text = sentences(t('exercise.unchecked'), describeEngineFault());
    }
  }

  async #answer({ status, text, reply = [] }: Feedback, signal: AbortSignal): Promise<void> {
    if (reply.length > 0) {
      await pause(this.#stage.clock, BEFORE_REPLY_MS * this.#stage.preferences.tempo);
      signal.throwIfAborted();
      // A refutation is told while it is shown.
      if (status === 'wrong') [this.status, this.text] = [status, text];
      this.#show(follow(this.#timeline, reply), reply.length);
      await this.playback.settled();
    }
    signal.throwIfAborted();
    [this.status, this.text] = [status, text];
    if (status === 'going') this.#reached = this.#timeline;
    if (status === 'solved' && !this.wasShown) this.#onsolved();
  }

  #show(timeline: Timeline, animated = 0): void {
    this.#timeline = timeline;
    this.playback.show(timeline, animated);
  }
}
