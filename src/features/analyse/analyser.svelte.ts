import type { Analysis } from '../../engine/analysis';
import { isProven, type Engine } from '../../engine/client';
import type { Position } from '../../game/position';
import type { Timeline } from '../../game/timeline';
import type { Rule } from '../../game/variant';

/** Each round starts from the tables that the last one filled. */
const ROUNDS_MS = [60, 200, 600, 1400, 3000];
const DEEPER_MS = 15_000;

/** Searches one position ever deeper, until all is proven or its time is up. */
export class Analyser {
  analysis = $state.raw<Analysis | null>(null);
  status = $state<'searching' | 'proven' | 'resting' | 'failed'>('resting');

  readonly #engine: Engine;
  #subject: { position: Position; rule: Rule } | null = null;
  #rounds: number[] = [];
  #work = new AbortController();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  analyse({ position, variant, over }: Timeline): void {
    this.analysis = null;
    this.#subject = { position, rule: variant.name };
    this.#rounds = over ? [] : [...ROUNDS_MS];
    void this.resume();
  }

  goDeeper(): void {
    this.#rounds = this.analysis ? [DEEPER_MS] : [...ROUNDS_MS];
    void this.resume();
  }

  pause(): void {
    this.#work.abort();
    if (this.status === 'searching') this.status = 'resting';
  }

  /** Runs whatever rounds are left. */
  async resume(): Promise<void> {
    this.#work.abort();
    const { signal } = (this.#work = new AbortController());
    try {
      while (this.#rounds.length > 0) {
        this.status = 'searching';
        const limit = { ms: this.#rounds[0]! };
        const analysis = await this.#engine.ask(
          { kind: 'analyse', ...this.#subject!, limit },
          signal,
        );
        signal.throwIfAborted();
        this.analysis = analysis;
        this.#rounds = isProven(analysis) ? [] : this.#rounds.slice(1);
      }
      this.status = !this.analysis || isProven(this.analysis) ? 'proven' : 'resting';
    } catch {
      if (!signal.aborted) this.status = 'failed';
    }
  }
}
