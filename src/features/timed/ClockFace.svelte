<script lang="ts">
  import { t } from 'words:menu';

  const { name, ms, isRunning }: { name: string; ms: number; isRunning: boolean } = $props();
  const LOW_SECONDS = 10;

  const seconds = $derived(Math.ceil(ms / 1000));
  const time = $derived(`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`);
  const isLow = $derived(seconds <= LOW_SECONDS);
</script>

<b class={{ isRunning, isLow }} role="timer" aria-label={t('clock.of', { name, time })}>{time}</b>
<span class="visually-hidden" role="status">{isLow && ms > 0 ? t('clock.low', { name }) : ''}</span>

<style>
  b {
    align-self: center;
    min-width: 3.4em;
    padding: 0.3em 0.25em;
    border: 2px solid var(--line);
    border-radius: 0.5em;
    background: var(--surface);
    font-size: clamp(1.125rem, 2.8vmax, 1.75rem);
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
    text-align: center;
  }

  /* On a phone the name needs the room of the face, which is on the store too. */
  @media (max-width: 26rem) {
    :global(.edge:has([role='timer']) .face) {
      display: none;
    }
  }

  .isRunning {
    border-color: var(--text);
    background: var(--text);
    color: var(--surface);
  }

  .isLow {
    outline: 3px solid var(--bad);
  }
</style>
