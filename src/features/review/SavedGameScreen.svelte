<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:review';
  import { addressOf, type RouteTo } from '../../app/router.svelte';
  import { getServices } from '../../app/services';
  import { findGame } from './replay.svelte';
  import ReplayView from './ReplayView.svelte';
  import ReviewView from './ReviewView.svelte';

  const { route }: { route: RouteTo<'replay' | 'review'> } = $props();
  const services = getServices();
  const key = $derived(route.key);
</script>

{#key key}
  {#await untrack(() => findGame(services.games, key)) then found}
    {#if typeof found === 'string'}
      <div class="page">
        <h1>{t('missing')}</h1>
        <p role="alert">{found}</p>
        <a class="button primary" href={addressOf({ screen: 'games' })}>{t('missing.all')}</a>
      </div>
    {:else if route.screen === 'review'}
      <ReviewView game={found} retry={route.retry} />
    {:else}
      <ReplayView game={found} />
    {/if}
  {/await}
{/key}
