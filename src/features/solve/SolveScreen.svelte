<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:solve';
  import Page from '../../app/controls/Page.svelte';
  import { addressOf, type RouteTo } from '../../app/router.svelte';
  import { getServices } from '../../app/services';
  import { openingOf } from './opening';
  import SolveView from './SolveView.svelte';

  const { route }: { route: RouteTo<'solve'> } = $props();
  const services = getServices();
</script>

{#key route}
  {#await untrack(() => openingOf(route.query, services)) then opening}
    {#if typeof opening !== 'string'}
      <SolveView {opening} />
    {:else}
      <Page title={t('screen.solve')}>
        <p class="card problem" role="alert">{opening}</p>
        <a class="button primary" href={addressOf({ screen: 'solve' })}>{t('enter')}</a>
      </Page>
    {/if}
  {/await}
{/key}
