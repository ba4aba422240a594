<script lang="ts">
  import { untrack } from 'svelte';
  import { isFault } from '../../coach/grading';
  import { retryTask } from '../../coach/retry';
  import type { Seat } from '../../game/position';
  import { rewind } from '../../game/timeline';
  import type { Review } from '../../state/review.svelte';
  import type { Names } from '../../words/names';
  import Action from '../common/Action.svelte';
  import Icon from '../common/Icon.svelte';
  import ExerciseView from '../study/ExerciseView.svelte';

  const {
    review,
    names,
    player,
    onclose,
  }: { review: Review; names: Names; player: Seat; onclose: () => void } = $props();

  /** The turning point first, then the costliest. Fixed now, though the review may still be running. */
  const tasks = untrack(() => {
    const weight = ({ index, judgement }: (typeof review.judged)[number]) =>
      index === review.turningPoint?.index ? Infinity : judgement.loss;
    return review.judged
      .filter((step) => step.player === player && isFault(step.judgement))
      .sort((a, b) => weight(b) - weight(a))
      .map(({ index, judgement }) =>
        retryTask(
          rewind(review.timeline, index),
          judgement.played.pit,
          review.analyses[index]!.at(-1)!,
        ),
      );
  });
  let current = $state(0);
  const isLast = $derived(current === tasks.length - 1);
</script>

{#key current}
  <ExerciseView title="Try again, {current + 1} of {tasks.length}" task={tasks[current]!} {names}>
    {#snippet back()}
      <button class="button small quiet" aria-label="Back to Review" onclick={onclose}>
        <Icon name="back" /> Review
      </button>
    {/snippet}
    {#snippet next(solved)}
      <Action
        icon="next"
        label={isLast ? 'Done' : solved ? 'Next' : 'Skip'}
        primary={solved}
        onclick={() => (isLast ? onclose() : current++)}
      />
    {/snippet}
  </ExerciseView>
{/key}
