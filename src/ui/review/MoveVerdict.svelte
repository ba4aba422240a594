<script lang="ts">
  import { isFault, isPieOpening } from '../../coach/grading';
  import {
    describeBetter,
    describeLoss,
    explainFault,
    GRADE_WORDS,
  } from '../../coach/review-words';
  import type { Review } from '../../state/review.svelte';
  import { inSentence, type Names } from '../../words/names';

  interface Props {
    review: Review;
    names: Names;
    /** The verdict is on the move that led here. */
    at: number;
    onwatch: (line: readonly number[]) => void;
  }

  const { review, names, at, onwatch }: Props = $props();
  const { timeline } = $derived(review);
  const step = $derived(timeline.steps[at - 1]);
  const judgement = $derived(review.judged.find(({ index }) => index === at - 1)?.judgement);

  const ungraded = $derived.by(() => {
    if (!step) return 'The start. Step on, or touch the graph.';
    if (!step.move || isPieOpening(timeline, at - 1))
      return 'The opening of a pie game is not graded.';
    return review.analyses[at - 1] ? 'The only move.' : 'This move has not been reviewed yet.';
  });
</script>

<div class="verdict" role="status">
  {#if step?.move && judgement}
    <p class="grade">
      <span class={['value', judgement.proven ? 'proven' : 'estimate']}>
        {judgement.proven ? 'proven' : 'estimate'}
      </span>
      <span>
        <b class={{ problem: isFault(judgement) }}>
          {review.turningPoint?.index === at - 1
            ? 'Turning point'
            : GRADE_WORDS[judgement.grade].name}:
        </b>
        {inSentence(names[step.player])}’s pit {step.move.pit + 1}{isFault(judgement)
          ? ` gave away ${describeLoss(judgement.loss, judgement.proven)}`
          : ''}.
      </span>
    </p>
    {#if isFault(judgement)}
      <p>{explainFault(step.move, timeline.rules.rule, judgement)}</p>
      <p class="note">{describeBetter(judgement)}</p>
    {/if}
  {:else}
    <p class="note">{ungraded}</p>
  {/if}
</div>
{#if isFault(judgement)}
  <div class="row">
    <button class="button small primary" onclick={() => onwatch(judgement.best.line)}>
      Watch pit {judgement.best.pit + 1} instead
    </button>
    <button class="button small" onclick={() => onwatch(judgement.played.line)}>
      Watch their reply
    </button>
  </div>
{/if}

<style>
  .verdict {
    display: grid;
    gap: 0.25rem;
    font-size: 0.9375rem;
    line-height: 1.3;
  }

  .grade {
    display: flex;
    align-items: baseline;
    gap: 0.5rem;
  }

  .value {
    flex: none;
    padding: 0 0.5em;
    border-radius: 1em;
    font-size: 0.75rem;
  }

  span {
    min-width: 0;
  }
</style>
