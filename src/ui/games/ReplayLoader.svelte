<script lang="ts">
  import { untrack } from 'svelte';
  import { Replay } from '../../state/replay.svelte';
  import Lazy from '../common/Lazy.svelte';
  import { getApp } from '../context';
  import ReplayView from './ReplayView.svelte';

  const { key, review }: { key: string; review: boolean } = $props();
  const app = getApp();
  const opening = untrack(() => Replay.open(app, key));
</script>

{#await opening then replay}
  {#if typeof replay === 'string'}
    <div class="page">
      <h1>No such game</h1>
      <p role="alert">{replay}</p>
      <a class="button primary" href="#/games">All games</a>
    </div>
  {:else if review}
    <Lazy load={() => import('../review/ReviewView.svelte')} props={{ replay }} />
  {:else}
    <ReplayView {replay} />
  {/if}
{/await}
