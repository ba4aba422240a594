import type { Response, Task } from '../coach/task';
import type { Seat } from '../game/position';
import { advance, follow, type Timeline } from '../game/timeline';
import type { App } from './app.svelte';
import { pause } from './clock';
import { Playback } from './playback.svelte';

const BEFORE_REPLY_MS = 400;

/** One task being tried on the board. */
export class Exercise {
  readonly task: Task;
  readonly playback: Playback;
  status = $state<Response['status'] | 'checking'>('going');
  text = $state('');

  readonly #app: App;
  readonly #onsolved: () => void;
  #timeline: Timeline;
  #work = new AbortController();

  constructor(app: App, task: Task, onsolved: () => void) {
    this.#app = app;
    this.#onsolved = onsolved;
    this.task = task;
    this.playback = new Playback(app.stage);
    this.#timeline = task.start;
    this.restart();
  }

  restart(): void {
    this.stop();
    this.#app.notices.toast = null;
    this.#show(this.task.start);
    this.status = 'going';
    this.text = this.task.prompt;
  }

  stop(): void {
    this.#work.abort();
    this.#work = new AbortController();
  }

  async play(pit: number, seat: Seat): Promise<void> {
    if (this.status !== 'going') return;
    const played = advance(this.#timeline, pit, seat);
    if (!played.ok) {
      return this.#app.refuse(
        played.code === 'wrong-player' ? 'Play one of your own, ringed pits.' : played.message,
      );
    }
    const { signal } = this.#work;
    this.status = 'checking';
    this.#show(played.value, 1);
    try {
      const [response] = await Promise.all([
        this.task.respond(played.value, signal),
        this.playback.settled(),
      ]);
      await this.#answer(response, signal);
    } catch {
      if (signal.aborted) return;
      this.status = 'wrong';
      this.text = 'The computer has stopped, so that move could not be checked.';
    }
  }

  async #answer({ status, text, reply = [] }: Response, signal: AbortSignal): Promise<void> {
    if (reply.length > 0) {
      await pause(this.#app.services.clock, BEFORE_REPLY_MS * this.#app.preferences.tempo);
      signal.throwIfAborted();
      // A refutation is told while it is shown.
      if (status === 'wrong') [this.status, this.text] = [status, text];
      this.#show(follow(this.#timeline, reply), reply.length);
      await this.playback.settled();
    }
    signal.throwIfAborted();
    [this.status, this.text] = [status, text];
    if (status === 'solved') this.#onsolved();
  }

  #show(timeline: Timeline, animated = 0): void {
    this.#timeline = timeline;
    this.playback.show(timeline, animated);
  }
}
