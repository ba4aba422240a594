<script lang="ts">
  import type { Result } from '../../game/result';
  import type { ImportReport } from '../../state/transfer';
  import Dialog from '../common/Dialog.svelte';

  interface Props {
    /** How far it has come, from 0 to 1, or how it ended. */
    importing: number | Result<ImportReport>;
    onclose: () => void;
  }

  const { importing, onclose }: Props = $props();
  const MOST_REASONS = 5;
</script>

<Dialog title="Import" {onclose}>
  {#if typeof importing === 'number'}
    <progress value={importing} aria-label="Importing"></progress>
  {:else if !importing.ok}
    <p class="problem" role="alert">{importing.message}</p>
  {/if}
  <div class="stack" role="status">
    {#if typeof importing !== 'number' && importing.ok}
      {const { added, continued, alreadyThere, unreadable } = $derived(importing.value)}
      <p>
        Games: {added} added, {continued} continued, {alreadyThere} already there, {unreadable.length}
        unreadable.
      </p>
      {#each unreadable.slice(0, MOST_REASONS) as { place, reason } (place)}
        <p class="note">Game {place} in the file: {reason}</p>
      {/each}
      {#if unreadable.length > MOST_REASONS}
        <p class="note">And {unreadable.length - MOST_REASONS} more.</p>
      {/if}
    {/if}
  </div>
  {#snippet footer()}
    {#if typeof importing !== 'number' && importing.ok}
      <a class="button" href="#/games" onclick={onclose}>See the games</a>
    {/if}
    <button class="button primary" data-initial-focus onclick={onclose}>
      {typeof importing === 'number' ? 'Hide' : 'Done'}
    </button>
  {/snippet}
</Dialog>
