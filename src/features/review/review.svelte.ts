import type { Engine } from '../../engine/client';
import type { Analysis } from '../../engine/real-game';
import { ABOUT_REASON } from '../../game/skills';
import { PLAYERS, type Player } from '../../game/player';
import { leadOf } from '../../game/position';
import {
  choiceOf,
  movesOf,
  outcomeOf,
  playerToMove,
  rewind,
  type Forfeit,
  type Timeline,
} from '../../game/timeline';
import { bestOf, exactValue, opposite, type Value } from '../../game/value';
import type { Insight, StoredReview } from '../../storage/reviews';
import {
  accuracyOf,
  isFault,
  judge,
  reasonForFault,
  reviewPosition,
  keyMove,
  turnsTheGame,
  type JudgedStep,
  type Judgement,
} from './grading';

/** A player's value, as the first player's. */
const forFirst = (player: Player, value: Value) => (player === 0 ? value : opposite(value));

/** Values every position of a game and grades its moves, from the end backwards. */
export class Review {
  readonly timeline: Timeline;
  /** By the number of steps played: the searches made of that position, the deepest last. */
  analyses = $state.raw<readonly (Analysis[] | undefined)[]>([]);
  status = $state<'running' | 'stopped' | 'failed' | 'done'>('stopped');

  readonly #engine: Engine;
  readonly #onstop: () => Promise<void>;
  #work = new AbortController();
  #running = Promise.resolve();

  /** What is `known` of another version of the game serves as far as their moves are the same. */
  constructor(engine: Engine, timeline: Timeline, known?: StoredReview, onstop = async () => {}) {
    this.#engine = engine;
    this.#onstop = onstop;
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
  insightAfter(forfeit: Forfeit | null): Insight | undefined {
    if (this.status !== 'done') return undefined;
    const { winner } = outcomeOf(this.timeline, forfeit);
    const steps = this.judged.filter(({ judgement }) => isFault(judgement));
    const faults = steps.map((step) => {
      const { index, player, judgement } = step;
      const found = reasonForFault(rewind(this.timeline, index), judgement);
      const turning = steps.findLast(
        (each) => each.player === player && turnsTheGame(each.judgement),
      );
      return {
        index,
        player,
        kind: found && ABOUT_REASON[found.reason].skill,
        loss: judgement.loss,
        proven: judgement.proof !== null,
        decisive: step === turning && winner !== player,
      };
    });
    const accuracy = (player: Player) => accuracyOf(this.judgementsOf(player));
    return {
      moves: movesOf(this.timeline),
      isWhole: true,
      accuracy: [accuracy(0), accuracy(1)],
      faults,
    };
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

  /** Whether every move of these players has been reviewed. */
  hasJudged(players: readonly Player[]): boolean {
    return this.timeline.steps.every(
      ({ player }, i) => !players.includes(player) || this.analyses[i],
    );
  }

  /** Starts, or goes on from where it was stopped, with the moves of the `first` players. Resolves when it has stopped, and `onstop` has too. */
  run(first: readonly Player[] = PLAYERS): Promise<void> {
    if (this.status !== 'running') this.#running = this.#search(first).then(this.#onstop);
    return this.#running;
  }

  /** Endgames come first: their proofs serve the rest. */
  async #search(first: readonly Player[]): Promise<void> {
    const { signal } = (this.#work = new AbortController());
    const { steps } = this.timeline;
    const waits = (length: number) =>
      Number(length < steps.length && !first.includes(steps[length]!.player));
    this.status = 'running';
    try {
      for (const length of [...this.analyses.keys()].sort((a, b) => waits(a) - waits(b) || b - a)) {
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
