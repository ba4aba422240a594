<script lang="ts">
  import { t } from 'words:study';
  import { getServices } from '../../app/services';
  import { parseLink, writeLink } from '../../game/link';
  import { titleOf } from '../../game/text/write';
  import { loadDrafts } from '../../storage/drafts';
  import { getGameInPlay } from '../play';
  import type { Study } from './study.svelte';

  /** What else the board could show: the game in play, and work that is nowhere in the library. */
  const { study, onclose }: { study: Study; onclose: () => void } = $props();
  const { router, storage } = getServices();
  const inPlay = getGameInPlay();
  const LONGEST_LABEL = 40;

  function go(query: string) {
    router.go({ screen: 'analyse', query });
    onclose();
  }

  function leaveForGameInPlay() {
    study.setAside();
    go(writeLink(inPlay.record));
  }
</script>

{#if !inPlay.blank && study.original.id !== inPlay.record.id}
  <button class="button" onclick={leaveForGameInPlay}>
    {t(inPlay.over ? 'analyse.last' : 'analyse.helps')}
  </button>
{/if}
{#await loadDrafts(storage) then drafts}
  {const others = $derived(
    drafts.filter(
      ({ source, query }) =>
        source !== study.source.name && query !== undefined && parseLink(query).ok,
    ),
  )}
  {#if others.length > 0}
    <details>
      <summary>{t('menu.drafts')}</summary>
      <div class="stack">
        {#each others as { source, query, notes } (source)}
          <button class="button small" dir="auto" onclick={() => go(query!)}>
            {titleOf(notes) || notes.slice(0, LONGEST_LABEL) || t('menu.position')}
          </button>
        {/each}
      </div>
    </details>
  {/if}
{/await}
