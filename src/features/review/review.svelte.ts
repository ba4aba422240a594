import type { Analysis } from '../../engine/analysis';
import { leastOf, mostOf } from '../../engine/bounds';
import type { Engine } from '../../engine/client';
import { leadOf } from '../../game/position';
import { playerToMove, rewind, type Timeline } from '../../game/timeline';
import type { Value } from '../../words/coach';
import { isPieOpening, judge, reviewPosition, turningPoint, type JudgedStep } from './grading';

/** A position's value for its mover, or with a `sign` of -1 for the other player. */
function valueFor(sign: number, { moves }: Analysis): Value {
  const [least, most] = [leastOf(moves), mostOf(moves)];
  const { value, published } = moves[0]!;
  const bounds = sign > 0 ? { least, most } : { least: -most, most: -least };
  return { value: sign * value, proven: least === most, published, ...bounds };
}

/** Values every position of a game and grades its moves, from the end backwards. */
export class Review {
  readonly timeline: Timeline;
  /** By the number of steps played: the searches made of that position, the deepest last. */
  analyses = $state.raw<readonly (readonly Analysis[] | undefined)[]>([]);
  status = $state<'running' | 'stopped' | 'failed' | 'done'>('stopped');

  readonly #engine: Engine;
  #work = new AbortController();

  constructor(engine: Engine, timeline: Timeline) {
    this.#engine = engine;
    this.timeline = timeline;
    this.analyses = Array.from({ length: timeline.steps.length + 1 });
  }

  readonly progress = $derived(this.analyses.filter(Boolean).length / this.analyses.length);

  /** By the number of steps played: how far the first player is ahead with best play. */
  readonly values = $derived.by(() =>
    this.analyses.map((analyses, length): Value | undefined => {
      if (!analyses) return undefined;
      // The search of the move that led here may have proven what this position's own could not.
      const before = this.judged.find(({ index }) => index === length - 1);
      if (analyses.length > 0 && before?.judgement.played.proven) {
        return {
          value: (before.player === 0 ? 1 : -1) * before.judgement.played.value,
          proven: true,
        };
      }
      const then = rewind(this.timeline, length);
      const sign = playerToMove(then) === 0 ? 1 : -1;
      const analysis = analyses.at(-1);
      return analysis
        ? valueFor(sign, analysis)
        : { value: sign * leadOf(then.position.cells, then.position.turn), proven: true };
    }),
  );

  /** The steps that were a choice between pits, as far as they have been reviewed. */
  readonly judged = $derived.by(() =>
    this.timeline.steps.flatMap(({ move, player }, index): JudgedStep[] => {
      const analyses = this.analyses[index];
      if (
        !move ||
        !analyses ||
        analyses[0]!.moves.length === 1 ||
        isPieOpening(this.timeline, index)
      )
        return [];
      return [{ index, player, judgement: judge(move.pit, analyses) }];
    }),
  );

  readonly turningPoint = $derived(this.status === 'done' ? turningPoint(this.judged) : undefined);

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

let latest: { engine: Engine; id: string; review: Review } | undefined;

/** The last review is kept, so that leaving it and coming back costs nothing. */
export function reviewOf(engine: Engine, id: string, timeline: Timeline): Review {
  if (latest?.id !== id || latest.engine !== engine)
    latest = { engine, id, review: new Review(engine, timeline) };
  return latest.review;
}
