<script lang="ts">
  import { t as fault } from 'words:faults';
  import { t } from 'words:library';
  import Dialog from '../../app/controls/Dialog.svelte';
  import { addressOf } from '../../app/router.svelte';
  import type { Imported } from './transfer';
  import '../../app/fields.css';

  interface Props {
    /** How far it has come, from 0 to 1, or how it ended. */
    importing: number | Imported;
    onclose: () => void;
  }

  const { importing, onclose }: Props = $props();
  const MOST_REASONS = 5;
</script>

<Dialog title={t('import')} {onclose}>
  {#if typeof importing === 'number'}
    <progress value={importing} aria-label={t('import.running')}></progress>
  {:else if !importing.ok}
    <p class="problem" role="alert">{t(importing)}</p>
  {/if}
  <div class="stack" role="status">
    {#if typeof importing !== 'number' && importing.ok}
      {const { unreadable, ...counts } = $derived(importing.value)}
      <p>
        {t('import.report', { ...counts, unreadable: unreadable.length })}
      </p>
      {#each unreadable.slice(0, MOST_REASONS) as { place, reason } (place)}
        <p class="note">{t('import.unreadable', { place, reason: fault(reason) })}</p>
      {/each}
      {#if unreadable.length > MOST_REASONS}
        <p class="note">{t('import.more', { count: unreadable.length - MOST_REASONS })}</p>
      {/if}
    {/if}
  </div>
  {#snippet footer()}
    {#if typeof importing !== 'number' && importing.ok}
      <a class="button" href={addressOf({ screen: 'games' })} onclick={onclose}>
        {t('import.see')}
      </a>
    {/if}
    <button class="button primary" data-initial-focus onclick={onclose}>
      {typeof importing === 'number' ? t('import.hide') : t('done')}
    </button>
  {/snippet}
</Dialog>
