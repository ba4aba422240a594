<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:review';
  import Action from '../../app/controls/Action.svelte';
  import Icon from '../../app/controls/Icon.svelte';
  import * as icons from '../../app/controls/icons';
  import ExerciseView from '../../board/ExerciseView.svelte';
  import type { Player } from '../../game/player';
  import { rewind } from '../../game/timeline';
  import type { Names } from '../../words/game';
  import { isFault } from './grading';
  import type { Review } from './review.svelte';
  import { retryTask } from './verdicts';

  const {
    review,
    names,
    player,
    onclose,
  }: { review: Review; names: Names; player: Player; onclose: () => void } = $props();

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
  <ExerciseView
    title={t('again.title', { number: current + 1, count: tasks.length })}
    task={tasks[current]!}
    {names}
  >
    {#snippet back()}
      <button class="button small quiet" aria-label={t('again.back')} onclick={onclose}>
        <Icon path={icons.back} />
        {t('review')}
      </button>
    {/snippet}
    {#snippet next(solved)}
      <Action
        icon={icons.next}
        label={isLast ? t('done') : solved ? t('next') : t('again.skip')}
        primary={solved}
        onclick={() => (isLast ? onclose() : current++)}
      />
    {/snippet}
  </ExerciseView>
{/key}
