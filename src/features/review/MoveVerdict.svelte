<script lang="ts">
  import { t } from 'words:review';
  import { opponentOf } from '../../game/player';
  import { rewind, SWAP, type Choice } from '../../game/timeline';
  import { about, type Voice } from '../../words/game';
  import { isFault, turnsTheGame } from './grading';
  import type { Review } from './review.svelte';
  import { describeBetter, describeChoice, explainFault } from './verdicts';

  interface Props {
    review: Review;
    voice: Voice;
    /** The verdict is on the move that led here. */
    at: number;
    onwatch: (line: readonly Choice[]) => void;
  }

  const { review, voice, at, onwatch }: Props = $props();
  const { timeline } = $derived(review);
  const step = $derived(timeline.steps[at - 1]);
  const judgement = $derived(review.judged.find(({ index }) => index === at - 1)?.judgement);

  const ungraded = $derived.by(() => {
    if (!step) return t('verdict.start');
    return review.analyses[at - 1] ? t('verdict.only') : t('verdict.pending');
  });
  const reason = $derived(
    judgement &&
      explainFault(rewind(timeline, at - 1), judgement, about(voice, opponentOf(step!.player))),
  );
</script>

<div class="verdict" role="status">
  {#if step && judgement}
    {const kind = $derived(judgement.proof ? 'proven' : 'estimate')}
    {const title = $derived(
      review.keyMove?.index === at - 1 && turnsTheGame(judgement)
        ? 'turning-point'
        : judgement.grade,
    )}
    <p class="grade">
      <span class={['value', kind]}>{t(`verdict.${kind}`)}</span>
      <span>
        <b class={{ problem: isFault(judgement) }}>
          {t('verdict.heading', { grade: t(`grade.${title}`) })}
        </b>
        {describeChoice(judgement, about(voice, step.player))}
      </span>
    </p>
    {#if isFault(judgement)}
      <p>{reason ?? t('verdict.later')}</p>
      <p class="note">{describeBetter(judgement)}</p>
    {/if}
  {:else}
    <p class="note">{ungraded}</p>
  {/if}
</div>
{#if judgement && isFault(judgement)}
  {const better = $derived(judgement.best.choice)}
  <div class="row">
    <button
      class={['button', 'small', { primary: !reason }]}
      onclick={() => onwatch(judgement.played.line)}
    >
      {t('watch.reply')}
    </button>
    <button
      class={['button', 'small', { primary: reason }]}
      onclick={() => onwatch(judgement.best.line)}
    >
      {better === SWAP ? t('watch.swap') : t('watch.better', { pit: better + 1 })}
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
