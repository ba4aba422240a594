<script lang="ts">
  import { t } from 'words:friend';
  import RelayNote from './RelayNote.svelte';

  const { onjoin, ondecline }: { onjoin: () => void; ondecline: () => void } = $props();
  const id = $props.id();
</script>

<div>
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
    margin: 0 auto 4px;
    text-align: center;
  }

  button {
    flex: 1 1 0;
    padding-inline: 0.4rem;
    line-height: 1.1;
  }
</style>
