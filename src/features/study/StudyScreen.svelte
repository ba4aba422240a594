<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:study';
  import Page from '../../app/controls/Page.svelte';
  import { addressOf } from '../../app/router.svelte';
  import { getServices } from '../../app/services';
  import { getGameStore } from '../play';
  import { findSource, type StudyRoute } from './source';
  import StudyView from './StudyView.svelte';
  import './values.css';

  const { route }: { route: StudyRoute } = $props();
  const services = getServices();
  const inPlay = getGameStore();
  /** A saved game stays on the board from its replay to its review. */
  const subject = $derived(route.screen === 'analyse' ? route : route.key);
</script>

{#key subject}
  {#await untrack(() => findSource(route, inPlay, services)) then source}
    {#if typeof source !== 'string'}
      <StudyView {source} {route} />
    {:else}
      {const isLink = $derived(route.screen === 'analyse')}
      <Page title={t(isLink ? 'screen.analyse' : 'missing')}>
        <p class="card problem" role="alert">{source}</p>
        <a class="button primary" href={addressOf({ screen: isLink ? 'analyse' : 'games' })}>
          {t(isLink ? 'analyse.own' : 'missing.all')}
        </a>
      </Page>
    {/if}
  {/await}
{/key}
