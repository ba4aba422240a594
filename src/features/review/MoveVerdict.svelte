<script lang="ts">
  import { t } from 'words:review';
  import { opponentOf } from '../../game/player';
  import { rewind } from '../../game/timeline';
  import { describeReason, describeValue } from '../../words/coach';
  import { about, type Voice } from '../../words/game';
  import { isFault, isPieOpening, turnsTheGame } from './grading';
  import type { Review } from './review.svelte';

  interface Props {
    review: Review;
    voice: Voice;
    /** The verdict is on the move that led here. */
    at: number;
    onwatch: (line: readonly number[]) => void;
  }

  const { review, voice, at, onwatch }: Props = $props();
  const { timeline } = $derived(review);
  const step = $derived(timeline.steps[at - 1]);
  const judgement = $derived(review.judged.find(({ index }) => index === at - 1)?.judgement);

  const ungraded = $derived.by(() => {
    if (!step) return t('verdict.start');
    if (!step.move || isPieOpening(timeline, at - 1)) return t('verdict.pie');
    return review.analyses[at - 1] ? t('verdict.only') : t('verdict.pending');
  });
  const reason = $derived(
    judgement &&
      describeReason(
        rewind(timeline, at - 1),
        [judgement.played.line, judgement.best.line],
        about(voice, opponentOf(step!.player)),
      ),
  );
</script>

<div class="verdict" role="status">
  {#if step?.move && judgement}
    {const { grade, loss, proven, played, best } = $derived(judgement)}
    {const kind = $derived(proven ? 'proven' : 'estimate')}
    {const title = $derived(
      review.keyMove?.index === at - 1 && turnsTheGame(judgement) ? 'turning-point' : grade,
    )}
    {const values = $derived({
      ...about(voice, step.player),
      pit: played.pit + 1,
      count: loss,
      proven,
    })}
    <p class="grade">
      <span class={['value', kind]}>{t(`verdict.${kind}`)}</span>
      <span>
        <b class={{ problem: isFault(judgement) }}>
          {t('verdict.heading', { grade: t(`grade.${title}`) })}
        </b>
        {t(isFault(judgement) ? 'verdict.fault' : 'verdict.sound', values)}
      </span>
    </p>
    {#if isFault(judgement)}
      <p>{reason ?? t('verdict.later')}</p>
      <p class="note">
        <!-- Without their bounds, the two figures differ by the stones given away. -->
        {t('verdict.better', {
          pit: best.pit + 1,
          best: describeValue({ ...best, least: undefined, most: undefined }),
          played: describeValue({ ...played, least: undefined, most: undefined }),
        })}
        {#if !proven && best.least > 0 && played.most <= 0}{t('verdict.win-lost')}{/if}
      </p>
    {/if}
  {:else}
    <p class="note">{ungraded}</p>
  {/if}
</div>
{#if judgement && isFault(judgement)}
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
      {t('watch.better', { pit: judgement.best.pit + 1 })}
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
