<script lang="ts">
  import { t } from 'words:review';
  import { describeEngineFault } from '../../words/game';
  import type { Review } from './review.svelte';
  import '../../app/fields.css';

  const { review }: { review: Review } = $props();
</script>

<div>
  {#if review.status === 'failed'}
    <p class="problem" role="alert">{describeEngineFault()}</p>
  {:else}
    <progress value={review.progress} aria-label={t('review.running')}></progress>
  {/if}
  <button
    class="button small"
    onclick={() => (review.status === 'running' ? review.stop() : review.run())}
  >
    {review.status === 'running' ? t('review.cancel') : t('continue')}
  </button>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.75rem;
  }

  button {
    flex: none;
  }
</style>
