<script lang="ts">
  import { t } from 'words:review';
  import { wholeStones } from '../../game/position';
  import { rewind } from '../../game/timeline';
  import { describeValue, explainFault } from '../../words/coach';
  import type { Names } from '../../words/game';
  import { isFault, isPieOpening } from './grading';
  import type { Review } from './review.svelte';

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
    if (!step) return t('verdict.start');
    if (!step.move || isPieOpening(timeline, at - 1)) return t('verdict.pie');
    return review.analyses[at - 1] ? t('verdict.only') : t('verdict.pending');
  });
</script>

<div class="verdict" role="status">
  {#if step?.move && judgement}
    {const { grade, loss, proven, played, best } = $derived(judgement)}
    {const kind = $derived(proven ? 'proven' : 'estimate')}
    {const title = $derived(review.turningPoint?.index === at - 1 ? 'turning-point' : grade)}
    {const values = $derived({
      name: names[step.player],
      pit: played.pit + 1,
      count: wholeStones(loss),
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
      <p>{explainFault(rewind(timeline, at - 1), played.line, best.line)}</p>
      <p class="note">
        {t('verdict.better', {
          pit: best.pit + 1,
          best: describeValue(best),
          played: describeValue(played),
        })}
      </p>
    {/if}
  {:else}
    <p class="note">{ungraded}</p>
  {/if}
</div>
{#if judgement && isFault(judgement)}
  <div class="row">
    <button class="button small primary" onclick={() => onwatch(judgement.best.line)}>
      {t('watch.better', { pit: judgement.best.pit + 1 })}
    </button>
    <button class="button small" onclick={() => onwatch(judgement.played.line)}>
      {t('watch.reply')}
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
