<script lang="ts">
  import { untrack } from 'svelte';
  import { parseLink } from '../../game/link';
  import { accept } from '../../game/result';
  import { getApp } from '../context';
  import AnalysisView from './AnalysisView.svelte';

  const app = getApp();
  /** With no link, it is a copy of the game in play as it stands when the screen opens. */
  const opened = $derived.by(() => {
    const { query } = app.route;
    return query === null ? accept(untrack(() => app.game.record)) : parseLink(query);
  });
</script>

{#if opened.ok}
  {#key opened}<AnalysisView game={opened.value} />{/key}
{:else}
  <div class="page">
    <h1>Analyse</h1>
    <p class="card problem" role="alert">That link cannot be opened. {opened.message}</p>
    <a class="button primary" href="#/analyse">Analyse the game in play</a>
  </div>
{/if}
