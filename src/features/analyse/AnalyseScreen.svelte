<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:analyse';
  import { t as fault } from 'words:faults';
  import { addressOf, type RouteTo } from '../../app/router.svelte';
  import { parseLink } from '../../game/link';
  import { accept } from '../../game/result';
  import { getGameInPlay } from '../play';
  import AnalysisView from './AnalysisView.svelte';

  const { route }: { route: RouteTo<'analyse'> } = $props();
  const game = getGameInPlay();
  /** With no link, it is a copy of the game in play as it stands when the screen opens. */
  const opened = $derived(
    route.query === undefined ? accept(untrack(() => game.record)) : parseLink(route.query),
  );
</script>

{#if opened.ok}
  {#key opened}<AnalysisView game={opened.value} linked={route.query !== undefined} />{/key}
{:else}
  <div class="page">
    <h1>{t('screen.analyse')}</h1>
    <p class="card problem" role="alert">{fault('link.refused', { cause: opened })}</p>
    <a class="button primary" href={addressOf({ screen: 'analyse' })}>{t('analyse.own')}</a>
  </div>
{/if}
