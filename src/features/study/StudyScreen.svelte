<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:study';
  import { addressOf } from '../../app/router.svelte';
  import { getServices } from '../../app/services';
  import { getGameInPlay } from '../play';
  import { findSource, type StudyRoute } from './source';
  import StudyView from './StudyView.svelte';

  const { route }: { route: StudyRoute } = $props();
  const services = getServices();
  const inPlay = getGameInPlay();
  /** A saved game stays on the board from its replay to its review. */
  const subject = $derived(route.screen === 'analyse' ? route : route.key);
</script>

{#key subject}
  {#await untrack(() => findSource(route, inPlay, services)) then source}
    {#if typeof source !== 'string'}
      <StudyView {source} {route} />
    {:else}
      {const isLink = $derived(route.screen === 'analyse')}
      <div class="page">
        <h1>{t(isLink ? 'screen.analyse' : 'missing')}</h1>
        <p class="card problem" role="alert">{source}</p>
        <a class="button primary" href={addressOf({ screen: isLink ? 'analyse' : 'games' })}>
          {t(isLink ? 'analyse.own' : 'missing.all')}
        </a>
      </div>
    {/if}
  {/await}
{/key}
