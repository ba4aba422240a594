<script lang="ts" module>
  /** The list as it was left for a game: what it showed, and which card was how far down the screen. */
  let left:
    | { search: string; filter: Filter; shown: number; index: number; top: number; key: string }
    | undefined;
</script>

<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { t } from 'words:library';
  import Select from '../../app/controls/Select.svelte';
  import { addressOf, type Route } from '../../app/router.svelte';
  import { getServices } from '../../app/services';
  import { awaitingNextGame } from '../../game/match';
  import type { ListedGame, SavedGame } from '../../storage/slots';
  import { callPerson } from '../../words/game';
  import { getGameStore } from '../play';
  import GameCard from './GameCard.svelte';
  import GameOptions from './GameOptions.svelte';
  import type { Library } from './library.svelte';
  import { FILTERS, findGames, forkedIn, type Filter } from './search';
  import '../../app/fields.css';

  const { library }: { library: Library } = $props();
  const { router, people } = getServices();
  const store = getGameStore();

  const PAGE = 20;
  let back = left;
  // eslint-disable-next-line no-useless-assignment -- the next list to open reads it
  left = undefined;
  let search = $state(back?.search ?? '');
  let filter = $state(back?.filter ?? 'all');
  let shown = $state(back?.shown ?? PAGE);
  let chosenKey = $state<string>();
  let countLine = $state<HTMLElement>();
  let list = $state<HTMLElement>();

  const { games: found, person } = $derived(findGames(library.games, search, filter, people));
  const midMatch = $derived(awaitingNextGame(library.games));
  const forked = $derived(forkedIn(library.games));
  const chosen = $derived(chosenKey && library.games.find(({ key }) => key === chosenKey));

  const count = $derived.by(() => {
    if (library.status === 'partial') return t('found.reading');
    if (found.length === 0) return t('found.none');
    const values = { count: found.length, name: person ? callPerson(person) : '' };
    return t(filter === 'won' || filter === 'lost' ? `found.${filter}` : 'found', values);
  });

  function leave(listed: ListedGame, route: Route) {
    const index = found.indexOf(listed);
    const top = list?.children[index]?.getBoundingClientRect().top ?? 0;
    left = { search, filter, shown, index, top, key: listed.key };
    router.go(route);
  }

  function open(listed: ListedGame) {
    const { key, record, outcome, awaits } = listed;
    if (forked.has(listed)) return leave(listed, { screen: 'versions', key });
    if (record.kind === 'study') return leave(listed, { screen: 'replay', key });
    const goesOn = outcome.winner === null || awaits || midMatch.has(listed) || !record.moves;
    if (goesOn) store.resume(listed);
    leave(listed, goesOn ? { screen: 'play' } : { screen: 'review', key });
  }

  $effect(() => {
    if (library.status === 'loading' || !back) return;
    if (library.status === 'partial' && found.length <= back.index) return;
    const card = list?.children[Math.min(back.index, found.length - 1)];
    if (card) untrack(() => returnTo(card, back!));
    back = undefined;
  });

  function returnTo(card: Element, { top, key }: { top: number; key: string }) {
    card.closest('main')!.scrollTop += card.getBoundingClientRect().top - top;
    const played = list!.children[found.findIndex((each) => each.key === key)];
    played?.querySelector('button')!.focus({ preventScroll: true });
  }

  async function remove({ key }: ListedGame) {
    const wasInPlay = key === store.current?.key;
    const resume = (restored: SavedGame) => wasInPlay && !store.current && store.open(restored);
    chosenKey = undefined;
    if (!(await library.delete(key, resume))) return;
    await tick();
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
  <ul class="stack" bind:this={list}>
    {#each found.slice(0, shown) as listed (listed.key)}
      <GameCard
        {listed}
        midMatch={midMatch.has(listed)}
        forked={forked.has(listed)}
        onopen={() => open(listed)}
        onmore={() => (chosenKey = listed.key)}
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
      <a class="button primary" href={addressOf({ screen: 'home' })}>{t('library.play')}</a>
      <a class="button" href={addressOf({ screen: 'games', tab: 'backup' })}>
        {t('library.import')}
      </a>
    </div>
  </div>
{/if}

{#if chosen}
  <GameOptions
    listed={chosen}
    ongo={(route) => leave(chosen, route)}
    ondelete={() => remove(chosen)}
    onclose={() => (chosenKey = undefined)}
  />
{/if}

<style>
  ul {
    gap: 0.5rem;
  }
</style>
