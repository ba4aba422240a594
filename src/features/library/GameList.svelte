<script lang="ts">
  import { t } from 'words:library';
  import Select from '../../app/controls/Select.svelte';
  import { addressOf } from '../../app/router.svelte';
  import { awaitingNextGame } from '../../game/rematch';
  import type { ListedGame, SavedGame } from '../../storage/slots';
  import { getGameInPlay } from '../play';
  import { ShareGame } from '../share';
  import GameCard from './GameCard.svelte';
  import { filterGames, FILTERS, type Filter, type Library } from './library.svelte';

  const { library }: { library: Library } = $props();
  const game = getGameInPlay();

  const PAGE = 20;
  let search = $state('');
  let filter = $state<Filter>('all');
  let shown = $state(PAGE);
  let sharing = $state.raw<ListedGame | null>(null);
  let countLine = $state<HTMLElement>();
  const found = $derived(filterGames(library.games, search, filter));
  const midMatch = $derived(awaitingNextGame(library.games));

  const count = $derived.by(() => {
    if (library.status === 'partial') return t('found.reading');
    if (found.length === 0) return t('found.none');
    const values = { count: found.length, searched: search.trim() !== '' };
    return t(filter === 'won' || filter === 'lost' ? `found.${filter}` : 'found', values);
  });

  async function remove({ key }: ListedGame) {
    const wasInPlay = key === game.key;
    const resume = (restored: SavedGame) => wasInPlay && game.blank && game.open(restored);
    if (!(await library.delete(key, resume))) return;
    countLine?.focus({ preventScroll: true });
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
  <div class="row fill" oninput={() => (shown = PAGE)}>
    <label class="field">
      {t('search')} <input type="search" bind:value={search} dir="auto" />
    </label>
    <Select
      label={t('filter')}
      options={FILTERS.map((each) => [each, t(`filter.${each}`)])}
      value={filter}
      onchange={(chosen) => (filter = chosen)}
    />
  </div>
  <p class="note" role="status" tabindex="-1" bind:this={countLine}>{count}</p>
  <ul class="stack">
    {#each found.slice(0, shown) as listed (listed.key)}
      <GameCard
        {listed}
        midMatch={midMatch.has(listed)}
        onshare={() => (sharing = listed)}
        ondelete={() => remove(listed)}
      />
    {/each}
  </ul>
  {#if found.length > shown}
    {#key shown}
      <button class="button" onclick={() => (shown += PAGE)} {@attach showMoreWhenNear}>
        {t('show-more')}
      </button>
    {/key}
  {/if}
{:else if library.status === 'complete'}
  <div class="card">
    <h2>{t('library.empty')}</h2>
    <p>{t('library.empty.text')}</p>
    <div class="row fill">
      <a class="button primary" href={addressOf({ screen: 'play' })}>{t('library.play')}</a>
      <a class="button" href={addressOf({ screen: 'games', tab: 'backup' })}>
        {t('library.import')}
      </a>
    </div>
  </div>
{/if}

{#if sharing}<ShareGame record={sharing.record} onclose={() => (sharing = null)} />{/if}
