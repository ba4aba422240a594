<script lang="ts">
  import { t } from 'words:common';
  import { getServices } from '../../app/services';
  import { getGameStore } from '../play';
  import type { Home } from './home.svelte';
  import { waitingFor } from './waiting';
  import WaitingCard from './WaitingCard.svelte';

  const { home }: { home: Home } = $props();
  const { people } = getServices();
  const store = getGameStore();
  const all = $derived(waitingFor(people.current.id, home.games, people, store.current?.key));
</script>

{#if all.length > 0}
  <ul aria-label={t('home.waiting')}>
    {#each all as waiting (waiting.game.key)}
      <li><WaitingCard {waiting} onclick={() => home.resume(waiting.game)} /></li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    gap: 0.6rem;
  }
</style>
