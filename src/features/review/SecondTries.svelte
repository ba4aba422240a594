<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:review';
  import Action from '../../app/controls/Action.svelte';
  import Icon from '../../app/controls/Icon.svelte';
  import * as icons from '../../app/controls/icons';
  import ExerciseView from '../../board/ExerciseView.svelte';
  import type { Seating } from '../../board/table-options';
  import { opponentOf, type Player } from '../../game/player';
  import { rewind } from '../../game/timeline';
  import { about } from '../../words/game';
  import { isFault, type JudgedStep } from './grading';
  import type { Review } from './review.svelte';
  import ReviewProgress from './ReviewProgress.svelte';
  import { retryTask } from './verdicts';

  interface Props {
    review: Review;
    seating: Seating;
    player: Player;
    onclose: () => void;
  }

  const { review, seating, player, onclose }: Props = $props();

  /** Those that have been shown keep their places, while the review may still be finding others. */
  let passed = $state.raw<number[]>([]);
  let held: JudgedStep | undefined;
  const weight = ({ index, judgement }: JudgedStep) =>
    index === review.keyMove?.index ? Infinity : judgement.loss;
  const waiting = $derived(
    review.judged
      .filter(
        (step) => step.player === player && isFault(step.judgement) && !passed.includes(step.index),
      )
      .sort((a, b) => weight(b) - weight(a)),
  );
  const current = $derived(
    (held = waiting.some(({ index }) => index === held?.index) ? held : waiting[0]),
  );
  const isLast = $derived(waiting.length === 1 && review.status === 'done');

  const taskFor = ({ index, judgement }: JudgedStep) =>
    retryTask(
      rewind(review.timeline, index),
      judgement.played.choice,
      review.analyses[index]!.at(-1)!,
      about(seating.voice, opponentOf(player)),
    );
</script>

{#snippet back()}
  <button class="button small quiet" aria-label={t('again.back')} onclick={onclose}>
    <Icon path={icons.back} />
    {t('review')}
  </button>
{/snippet}

{#if current}
  {#key current}
    <ExerciseView
      title={t('again.title', { number: passed.length + 1, count: passed.length + waiting.length })}
      task={untrack(() => taskFor(current))}
      {seating}
      {back}
    >
      {#snippet next(solved)}
        <Action
          icon={icons.next}
          label={isLast ? t('done') : solved ? t('next') : t('again.skip')}
          primary={solved}
          onclick={() => (isLast ? onclose() : (passed = [...passed, current.index]))}
        />
      {/snippet}
    </ExerciseView>
  {/key}
{:else}
  <div class="page">
    <h1>{t('again')}</h1>
    {#if review.status === 'done'}
      <p role="status">{t('again.none')}</p>
    {:else}
      <ReviewProgress {review} />
    {/if}
    <div>{@render back()}</div>
  </div>
{/if}
