import type { Engine } from '../engine/client';
import type { Situation } from '../engine/decision';
import { isComputer } from '../game/player';
import type { Random } from '../game/random';
import { unwrap } from '../game/result';
import { LEVELS } from '../game/rules';
import { canSwap, inPieOpening, type SWAP } from '../game/timeline';
import { pause, type Clock } from './clock';
import type { GameStore } from './game-store.svelte';
import type { Notices } from './notices.svelte';

/** A breath between one move and the next, so that a person can follow them. */
const PAUSE_MS = 420;

export interface Hint {
  choice: number | typeof SWAP;
  reason: string;
}

interface Parts {
  game: GameStore;
  engine: Engine;
  clock: Clock;
  random: Random;
  notices: Notices;
  pace(): number;
}

/** Plays the computer's moves and gives hints. All its work is dropped when the game changes. */
export class Computer {
  hint = $state.raw<Hint | 'thinking' | null>(null);

  readonly #parts: Parts;
  #work = new AbortController();
  #watched = false;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** The computer moves only while its game is on the screen. */
  setWatched(watched: boolean): void {
    if (watched === this.#watched) return;
    this.#watched = watched;
    this.sync();
  }

  /** Starts afresh from the game as it now stands. */
  sync(): void {
    const { game, notices } = this.#parts;
    this.#work.abort();
    this.#work = new AbortController();
    this.hint = null;
    notices.dismiss('engine');
    if (this.#watched && !game.over && isComputer(game.mover)) {
      this.#run(
        (signal) => this.#move(signal),
        () => this.sync(),
      );
    }
  }

  askForHint(): void {
    const { game, engine } = this.#parts;
    if (game.over || isComputer(game.mover) || this.hint) return;
    const situation = this.#situation(LEVELS.max);
    this.hint = 'thinking';
    this.#run(
      async (signal) => {
        const { findHint } = await import('./hint');
        const hint = await findHint(engine, situation, signal);
        signal.throwIfAborted();
        game.markHelped();
        this.hint = hint;
      },
      () => this.askForHint(),
    );
  }

  async #move(signal: AbortSignal): Promise<void> {
    const { game, engine, clock, pace } = this.#parts;
    const situation = this.#situation(game.mover.level!);
    // It thinks while the last move is still being sown.
    const [choice] = await Promise.all([
      engine.ask((service) => service.decide(situation), signal),
      game.playback.settled().then(() => pause(clock, PAUSE_MS * pace())),
    ]);
    signal.throwIfAborted();
    unwrap(game.makeMove(choice));
  }

  #run(work: (signal: AbortSignal) => Promise<void>, retry: () => void): void {
    const { notices } = this.#parts;
    const { signal } = this.#work;
    notices.dismiss('engine');
    work(signal).catch(() => {
      if (signal.aborted) return;
      this.hint = null;
      notices.post('engine', {
        text: 'The computer has stopped and could not be restarted. Your game is safe.',
        problem: true,
        action: { label: 'Retry', run: retry },
      });
    });
  }

  #situation(level: number): Situation {
    const { game, random } = this.#parts;
    const { position, rules } = game.timeline;
    const pie = canSwap(game.timeline) ? 'offer' : inPieOpening(game.timeline) ? 'opening' : null;
    return { position, rule: rules.rule, level, pie, seed: Math.floor(random() * 2 ** 31) };
  }
}
