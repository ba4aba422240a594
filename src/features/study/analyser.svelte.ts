import type { Engine } from '../../engine/client';
import { analysisQuestion } from '../../engine/questions';
import { isSettled, type Analysis } from '../../engine/real-game';
import type { Timeline } from '../../game/timeline';

/** Each round starts from the tables that the last one filled. */
const ROUNDS_MS = [60, 200, 600, 1400, 3000];
const DEEPER_MS = 15_000;

const stopped = new WeakSet<Engine>();

/** Searches one position ever deeper, until nothing more can be proven or its time is up. */
export class Analyser {
  subject = $state.raw<Timeline>();
  analysis = $state.raw<Analysis | null>(null);
  status = $state<'searching' | 'settled' | 'resting' | 'stopped' | 'failed'>('resting');

  readonly #engine: Engine;
  #rounds: number[] = [];
  #isPaused = false;
  #work = new AbortController();

  constructor(engine: Engine) {
    this.#engine = engine;
    if (stopped.has(engine)) this.status = 'stopped';
  }

  analyse(subject: Timeline): void {
    if (subject === this.subject) return;
    this.analysis = null;
    this.subject = subject;
    this.#rounds = subject.over ? [] : [...ROUNDS_MS];
    void this.#search();
  }

  /** Stays stopped, whatever position or screen comes next, until the player goes on. */
  stop(): void {
    this.#work.abort();
    this.status = 'stopped';
    stopped.add(this.#engine);
  }

  goDeeper(): void {
    stopped.delete(this.#engine);
    this.status = 'resting';
    this.#rounds = this.analysis ? [DEEPER_MS] : [...ROUNDS_MS];
    void this.#search();
  }

  pause(): void {
    this.#isPaused = true;
    this.#work.abort();
    if (this.status === 'searching') this.status = 'resting';
  }

  resume(): void {
    if (!this.#isPaused) return;
    this.#isPaused = false;
    void this.#search();
  }

  /** Runs whatever rounds are left. */
  async #search(): Promise<void> {
    if (this.#isPaused || this.status === 'stopped') return;
    this.#work.abort();
    const { signal } = (this.#work = new AbortController());
    try {
      while (this.#rounds.length > 0) {
        this.status = 'searching';
        const question = analysisQuestion(this.subject!, this.#rounds[0]!);
        const analysis = await this.#engine.ask(question, signal);
        signal.throwIfAborted();
        this.analysis = analysis;
        this.#rounds = isSettled(analysis) ? [] : this.#rounds.slice(1);
      }
      this.status = !this.analysis || isSettled(this.analysis) ? 'settled' : 'resting';
    } catch {
      if (!signal.aborted) this.status = 'failed';
    }
  }
}
