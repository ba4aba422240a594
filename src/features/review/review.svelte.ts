import type { Engine } from '../../engine/client';
import type { Analysis } from '../../engine/real-game';
import { reasonAgainst, SKILL_FOR } from '../../game/faults';
import type { Player } from '../../game/player';
import { leadOf } from '../../game/position';
import {
  choiceOf,
  movesOf,
  pitsOf,
  playerToMove,
  rewind,
  type Timeline,
} from '../../game/timeline';
import { bestOf, exactValue, opposite, type Value } from '../../game/value';
import type { Insight, StoredReview } from '../../storage/reviews';
import {
  accuracyOf,
  isFault,
  judge,
  reviewPosition,
  keyMove,
  type JudgedStep,
  type Judgement,
} from './grading';
import { isAboutSides } from './verdicts';

/** A player's value, as the first player's. */
const forFirst = (player: Player, value: Value) => (player === 0 ? value : opposite(value));

/** Values every position of a game and grades its moves, from the end backwards. */
export class Review {
  readonly timeline: Timeline;
  /** By the number of steps played: the searches made of that position, the deepest last. */
  analyses = $state.raw<readonly (Analysis[] | undefined)[]>([]);
  status = $state<'running' | 'stopped' | 'failed' | 'done'>('stopped');

  readonly #engine: Engine;
  #work = new AbortController();

  /** What is `known` of another version of the game serves as far as their moves are the same. */
  constructor(engine: Engine, timeline: Timeline, known?: StoredReview) {
    this.#engine = engine;
    this.timeline = timeline;
    const moves = movesOf(timeline);
    this.analyses = Array.from({ length: moves.length + 1 }, (_, length) =>
      known?.moves.startsWith(moves.slice(0, length)) ? known.analyses[length] : undefined,
    );
    if (this.analyses.every(Boolean)) this.status = 'done';
  }

  get found(): StoredReview {
    return { moves: movesOf(this.timeline), analyses: [...this.analyses] };
  }

  /** Its summary, once it is done. */
  get insight(): Insight | undefined {
    if (this.status !== 'done') return undefined;
    const faults = this.judged
      .filter(({ judgement }) => isFault(judgement))
      .map(({ index, player, judgement }) => {
        const { played, best, proof } = judgement;
        const before = rewind(this.timeline, index);
        const found = isAboutSides(before, judgement)
          ? null
          : reasonAgainst(before, pitsOf(played.line), pitsOf(best.line));
        return { index, player, proven: proof !== null, kind: found && SKILL_FOR[found.reason] };
      });
    const accuracy = (player: Player) => accuracyOf(this.judgementsOf(player));
    return { moves: movesOf(this.timeline), accuracy: [accuracy(0), accuracy(1)], faults };
  }

  judgementsOf(player: Player): Judgement[] {
    return this.judged.filter((step) => step.player === player).map(({ judgement }) => judgement);
  }

  readonly progress = $derived(this.analyses.filter(Boolean).length / this.analyses.length);

  /** By the number of steps played: how far the first player is ahead with best play. */
  readonly values = $derived.by(() =>
    this.analyses.map((analyses, length): Value | undefined => {
      if (!analyses) return undefined;
      // The search of the move that led here may have proven what this position's own could not.
      const before = this.judged.find(({ index }) => index === length - 1);
      if (before?.judgement.played.proven) return forFirst(before.player, before.judgement.played);
      const then = rewind(this.timeline, length);
      const { cells, turn } = then.position;
      const analysis = analyses.at(-1);
      const value = analysis ? bestOf(analysis.choices) : exactValue(leadOf(cells, turn));
      return forFirst(playerToMove(then), value);
    }),
  );

  /** The steps that were not forced, as far as they have been reviewed. */
  readonly judged = $derived.by(() =>
    this.timeline.steps.flatMap((step, index): JudgedStep[] => {
      const analyses = this.analyses[index];
      if (!analyses || analyses[0]!.choices.length === 1) return [];
      return [{ index, player: step.player, judgement: judge(choiceOf(step), analyses) }];
    }),
  );

  readonly keyMove = $derived(this.status === 'done' ? keyMove(this.judged) : undefined);

  /** Starts, or goes on from where it was stopped. Endgames come first: their proofs serve the rest. */
  async run(): Promise<void> {
    if (this.status === 'running' || this.status === 'done') return;
    const { signal } = (this.#work = new AbortController());
    this.status = 'running';
    try {
      for (let length = this.timeline.steps.length; length >= 0; length--) {
        if (this.analyses[length]) continue;
        const analyses = await reviewPosition(this.timeline, length, (question) =>
          this.#engine.ask(question, signal),
        );
        signal.throwIfAborted();
        this.analyses = this.analyses.with(length, analyses);
      }
      this.status = 'done';
    } catch {
      if (!signal.aborted) this.status = 'failed';
    }
  }

  stop(): void {
    this.#work.abort();
    if (this.status === 'running') this.status = 'stopped';
  }
}
