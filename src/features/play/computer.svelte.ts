import { t } from 'words:core';
import type { Timeline } from '../../game/timeline';
import { describeEngineFault } from '../../words/game';
import { withWords } from '../../words/language.svelte';
import type { reactionTo } from './reactions';
import type * as Thinking from './thinking';

/** The controller that asks the engine: for the computer's moves, and for hints. */
export class Computer {
  hint = $state.raw<Thinking.Hint | 'thinking' | null>(null);

  /** Fetched when the computer first moves. */
  react = $state.raw<typeof reactionTo>();

  readonly #parts: Thinking.ComputerParts;
  #work = new AbortController();

  constructor(parts: Thinking.ComputerParts) {
    this.#parts = parts;
  }

  stop(): void {
    this.#work.abort();
    this.#work = new AbortController();
    this.hint = null;
    this.#parts.notices.dismiss('engine');
  }

  move(turn: Thinking.Turn): void {
    // Without its reactions, it still plays.
    withWords(import('./reactions')).then(
      ({ reactionTo }) => (this.react = reactionTo),
      () => {},
    );
    this.#run(async (signal) => (await import('./thinking')).takeTurn(turn, this.#parts, signal));
  }

  advise(timeline: Timeline, ongiven: () => void): void {
    this.#run(async (signal) => {
      this.hint = 'thinking';
      const { findHint } = await withWords(import('./thinking'));
      const hint = await findHint(timeline, this.#parts, signal);
      signal.throwIfAborted();
      ongiven();
      this.hint = hint;
    });
  }

  #run(work: (signal: AbortSignal) => Promise<void>): void {
    this.stop();
    const { signal } = this.#work;
    work(signal).catch(() => {
      if (signal.aborted) return;
      this.hint = null;
      const action = { label: t('retry'), run: () => this.#run(work) };
      this.#parts.notices.post('engine', { text: describeEngineFault(), problem: true, action });
    });
  }
}
