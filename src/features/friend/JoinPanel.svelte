<script lang="ts">
  import { t } from 'words:friend';
  import RelayNote from './RelayNote.svelte';

  const { terms, onjoin, ondecline }: { terms: string; onjoin: () => void; ondecline: () => void } =
    $props();
  const id = $props.id();
</script>

<div>
  {#if terms}<b>{terms}</b>{/if}
  <RelayNote {id} />
  <button class="button primary" data-join aria-describedby={id} onclick={onjoin}>
    {t('join')}
  </button>
  <button class="button quiet" onclick={ondecline}>{t('join.links')}</button>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 6px;
    max-width: 30rem;
    margin: 4px auto;
    text-align: center;
  }

  b {
    min-width: 100%;
    font-size: 0.875rem;
  }

  button {
    flex: 1 1 0;
    padding-inline: 0.4rem;
    line-height: 1.1;
  }

  @media (orientation: landscape) and (max-height: 30rem) {
    div {
      flex-wrap: nowrap;
      align-items: center;
      width: 90vw;
      max-width: none;
    }

    div > b {
      flex: 1 1 0;
      min-width: 0;
    }

    div > :global(p.note) {
      flex: 3 1 0;
      min-width: 0;
      font-size: 0.75rem;
    }
  }
</style>
