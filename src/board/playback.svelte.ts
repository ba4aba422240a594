import type { Services } from '../app/services';
import { DEFAULT_GAME } from '../game/record';
import { begin, movesOf, rewind, type Timeline } from '../game/timeline';
import { paced, planBeats, sceneOfCells, sceneOfTimeline, type Beat } from './scene';

export type Stage = Pick<Services, 'clock' | 'preferences' | 'cue'>;

export type BoardState = 'waiting' | 'sowing' | 'thinking' | 'over';

const SWAP_MS = 600;

/**
 * Shows a game, stone by stone. It decides nothing: the game is committed before it is shown, and
 * dropping playback at any moment shows the committed position.
 */
export class Playback {
  /** The game as far as it has been shown. It lags the real one while stones are moving. */
  timeline = $state.raw(begin(DEFAULT_GAME.rules, DEFAULT_GAME.start));
  scene = $state.raw(sceneOfCells(DEFAULT_GAME.start.cells));
  /** How long the stones have to reach the places in `scene`. */
  ms = $state(0);
  busy = $state(false);

  readonly #stage: Stage;
  #target = this.timeline;
  #cancel = () => {};
  #waiters: (() => void)[] = [];

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** Shows `target`, sowing its last `animated` steps. */
  show(target: Timeline, animated = 0): void {
    this.#cancel();
    this.#target = target;
    if (animated === 0 || this.#stage.preferences.tempo === 0) {
      this.#jumpTo(target);
      if (animated > 0) this.#stage.cue('drop');
      return this.#finish(animated > 0);
    }
    const from = rewind(target, target.steps.length - animated);
    // Usually the board already shows this, and following every stone again would slow the tap.
    const { start, rules } = this.timeline;
    const isSameGame = from.start === start && from.rules === rules;
    if (this.busy || !isSameGame || movesOf(from) !== movesOf(this.timeline)) this.#jumpTo(from);
    this.busy = true;
    this.#playStep();
  }

  skip(): void {
    if (!this.busy) return;
    this.#cancel();
    this.#jumpTo(this.#target);
    this.#finish(true);
  }

  /** Resolves when the stones are at rest. */
  settled(): Promise<void> {
    return this.busy ? new Promise((resolve) => this.#waiters.push(resolve)) : Promise.resolve();
  }

  #jumpTo(timeline: Timeline): void {
    this.timeline = timeline;
    this.scene = sceneOfTimeline(timeline);
    this.ms = 0;
  }

  #playStep(): void {
    const shown = this.timeline.steps.length;
    const step = this.#target.steps[shown];
    if (!step) return this.#finish(true);
    const next = rewind(this.#target, shown + 1);
    if (!step.move) this.timeline = next;
    const { tempo } = this.#stage.preferences;
    const beats = step.move
      ? paced(planBeats(this.scene, step.move.events), tempo)
      : [{ scene: this.scene, ms: SWAP_MS * tempo }];
    this.#playBeats(beats, () => {
      this.timeline = next;
      this.#playStep();
    });
  }

  #playBeats([beat, ...rest]: Beat[], done: () => void): void {
    if (!beat) return done();
    this.scene = beat.scene;
    if (beat.cue) this.#stage.cue(beat.cue);
    if (beat.ms === 0) return this.#playBeats(rest, done);
    this.ms = beat.ms;
    this.#cancel = this.#stage.clock.after(this.ms, () => this.#playBeats(rest, done));
  }

  #finish(played: boolean): void {
    this.busy = false;
    this.ms = 0;
    if (played && this.#target.over) this.#stage.cue('end');
    for (const resolve of this.#waiters.splice(0)) resolve();
  }
}
