import { t } from 'words:core';
import type { Services } from '../../app/services';
import type { Playback } from '../../board/playback.svelte';
import type { Question } from '../../engine/service';
import { pause } from '../../game/clock';
import { LEVELS } from '../../game/player';
import { canSwap, inPieOpening, type Choice, type Timeline } from '../../game/timeline';
import type { Hint } from './hint';

/** A breath between one move and the next, so that a person can follow them. */
const PAUSE_MS = 420;

export type ComputerParts = Pick<
  Services,
  'engine' | 'games' | 'tabs' | 'notices' | 'preferences' | 'clock' | 'random'
>;

interface Turn {
  key: string;
  timeline: Timeline;
  level: number;
  playback: Playback;
}

/** The controller that asks the engine: for the computer's moves, and for hints. */
export class Computer {
  hint = $state.raw<Hint | 'thinking' | null>(null);

  readonly #parts: ComputerParts;
  #work = new AbortController();

  constructor(parts: ComputerParts) {
    this.#parts = parts;
  }

  stop(): void {
    this.#work.abort();
    this.#work = new AbortController();
    this.hint = null;
    this.#parts.notices.dismiss('engine');
  }

  /** Of all the tabs that show a game, one at a time thinks, and only about what is stored. */
  move({ key, timeline, level, playback }: Turn, play: (choice: Choice) => void): void {
    const { engine, games, tabs, clock, preferences } = this.#parts;
    this.#run((signal) =>
      tabs.exclusively(key, async () => {
        // If another tab has just made this move, taking that up stops this work.
        if (!signal.aborted) await games.secure();
        signal.throwIfAborted();
        // It thinks while the last move is still being sown.
        const [choice] = await Promise.all([
          engine.ask(this.#question(timeline, level), signal),
          playback.settled().then(() => pause(clock, PAUSE_MS * preferences.pace)),
        ]);
        signal.throwIfAborted();
        play(choice);
        await games.secure();
      }),
    );
  }

  advise(timeline: Timeline, ongiven: () => void): void {
    this.#run(async (signal) => {
      this.hint = 'thinking';
      const { findHint } = await import('./hint');
      const hint = await findHint(this.#parts.engine, this.#question(timeline, LEVELS.max), signal);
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
      this.#parts.notices.post('engine', {
        text: t('engine-stopped'),
        problem: true,
        action,
      });
    });
  }

  #question(timeline: Timeline, level: number): Question<'decide'> {
    const { position, rules } = timeline;
    const pie = canSwap(timeline) ? 'offer' : inPieOpening(timeline) ? 'opening' : null;
    const seed = Math.floor(this.#parts.random() * 2 ** 31);
    return { kind: 'decide', position, rule: rules.rule, level, pie, seed };
  }
}
