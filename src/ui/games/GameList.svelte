<script lang="ts">
  import { filterGames, type ResultFilter } from '../../state/library-filter';
  import type { Library, ListedGame } from '../../state/library.svelte';
  import { plural } from '../../words/plural';
  import Select from '../common/Select.svelte';
  import { getApp } from '../context';
  import NewGameDialog from '../play/NewGameDialog.svelte';
  import ShareGame from '../share/ShareGame.svelte';
  import GameCard from './GameCard.svelte';

  const { library }: { library: Library } = $props();
  const { game } = getApp();

  const PAGE = 20;
  const RESULTS = [
    ['all', 'All'],
    ['unfinished', 'Unfinished'],
    ['won', 'Won'],
    ['lost', 'Lost'],
    ['drawn', 'Drawn'],
  ] as const;

  let search = $state('');
  let result = $state<ResultFilter>('all');
  let sharing = $state.raw<ListedGame | null>(null);
  let offeringNew = $state(false);
  let countLine = $state<HTMLElement>();
  const found = $derived(filterGames(library.games, search, result));
  // Starts again from one page whenever the search changes.
  let shown = $derived((void [search, result], PAGE));

  async function remove(listed: ListedGame) {
    const wasInPlay = listed.key === game.key;
    if (!(await library.delete(listed))) return;
    countLine?.focus({ preventScroll: true });
    offeringNew = wasInPlay;
  }

  function closeOffer() {
    offeringNew = false;
    if (!game.blank) location.hash = '#/play';
  }

  function showMoreWhenNear(button: HTMLElement) {
    const observer = new IntersectionObserver(
      (entries) => entries.at(-1)!.isIntersecting && (shown += PAGE),
      { root: button.closest('main'), rootMargin: '600px' },
    );
    observer.observe(button);
    return () => observer.disconnect();
  }
</script>

{#if library.games.length > 0}
  <div class="row fill">
    <label class="field">
      Search by name <input type="search" bind:value={search} dir="auto" />
    </label>
    <Select
      label="Result"
      options={RESULTS}
      value={result}
      onchange={(chosen) => (result = chosen)}
    />
  </div>
  <p class="note" role="status" tabindex="-1" bind:this={countLine}>
    {#if library.status === 'partial'}
      Reading the rest of your games…
    {:else if found.length === 0}
      No game matches. Try another name or result.
    {:else}
      {plural(found.length, 'game')}{#if result === 'won' || result === 'lost'}, {result} by {search.trim()
          ? 'that name'
          : 'the player at the near edge'}{/if}
    {/if}
  </p>
  <ul class="stack">
    {#each found.slice(0, shown) as listed (listed.key)}
      <GameCard {listed} onshare={() => (sharing = listed)} ondelete={() => remove(listed)} />
    {/each}
  </ul>
  {#if found.length > shown}
    {#key shown}
      <button class="button" onclick={() => (shown += PAGE)} {@attach showMoreWhenNear}>
        Show more
      </button>
    {/key}
  {/if}
{:else if library.status === 'complete'}
  <div class="card">
    <h2>No games yet</h2>
    <p>Every game you play is kept here, to continue, replay or share.</p>
    <div class="row fill">
      <a class="button primary" href="#/play">Play a game</a>
      <a class="button" href="#/games/backup">Import a backup</a>
    </div>
  </div>
{/if}

{#if sharing}<ShareGame record={sharing.record} onclose={() => (sharing = null)} />{/if}
{#if offeringNew}<NewGameDialog onclose={closeOffer} />{/if}
