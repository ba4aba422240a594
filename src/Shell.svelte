<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:core';
  import Lazy from './app/controls/Lazy.svelte';
  import Messages from './app/Messages.svelte';
  import { addressOf, sectionOf } from './app/router.svelte';
  import { setServices } from './app/services';
  import type { App } from './assemble';
  import HomeScreen from './features/home/HomeScreen.svelte';
  import { PlayScreen, setGameStore } from './features/play';
  import { friendIn } from './game/record';
  import { showOnIcon } from './platform/install.svelte';
  import { language, setLanguage } from './words/language.svelte';

  const { app: given }: { app: App } = $props();
  const app = untrack(() => given);
  const { router, preferences, inbox, notices } = setServices(app.services);
  const store = setGameStore(app.store);

  const { route } = $derived(router);
  const game = $derived(route.screen === 'play' ? store.current : null);
  const section = $derived(sectionOf(route));
  const title = $derived(t(`screen.${section}`));
  /** A link's parameters do not make another place of a screen. */
  const place = $derived(addressOf('query' in route ? { ...route, query: '' } : route));
  let shownPlace = untrack(() => place);
  let main: HTMLElement;

  $effect(() => {
    const { dataset } = document.documentElement;
    dataset.theme = preferences.values.theme;
    dataset.set = preferences.set;
    // Without its colours, a set is maple.
    if (/slate|contrast/.test(preferences.set)) import('./app/sets.css').catch(() => {});
    dataset.motion = String(preferences.motion);
    const tableColour = getComputedStyle(document.body).backgroundColor;
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', tableColour);
  });

  $effect(() => {
    setLanguage(preferences.language).catch(() =>
      notices.pop(t('part-not-loaded'), { problem: true }),
    );
  });
  $effect.pre(() => {
    document.documentElement.lang = language();
    document.dir = t('direction');
  });

  $effect(() => {
    document.title =
      section === 'play' || section === 'home' ? t('app') : t('app.title', { screen: title });
  });

  $effect(() => showOnIcon(inbox.games.filter(({ awaits }) => awaits === 'move').length));

  // A new screen starts at its top, for eyes and for a screen reader alike.
  $effect(() => {
    if (place === shownPlace) return;
    shownPlace = place;
    main.scrollTop = 0;
    if (!document.querySelector('dialog[open]')) main.focus({ preventScroll: true });
  });
</script>

<Messages onretry={app.retryStorage} />
<main bind:this={main} tabindex="-1" aria-label={title}>
  {#if game && friendIn(game.record)}
    <Lazy load={() => import('./features/friend/FriendScreen.svelte')}>
      {#snippet children(FriendScreen)}<FriendScreen game={game!} />{/snippet}
    </Lazy>
  {:else if game?.record.clock}
    <Lazy load={() => import('./features/timed/TimedScreen.svelte')}>
      {#snippet children(TimedScreen)}<TimedScreen game={game!} />{/snippet}
    </Lazy>
  {:else if game}
    <PlayScreen {game} />
  {:else if route.screen === 'play' || route.screen === 'home'}
    <HomeScreen />
  {:else if route.screen === 'people'}
    <Lazy load={() => import('./features/people/PeopleScreen.svelte')}>
      {#snippet children(PeopleScreen)}<PeopleScreen />{/snippet}
    </Lazy>
  {:else if route.screen === 'opponents'}
    <Lazy load={() => import('./features/setup/OpponentsScreen.svelte')}>
      {#snippet children(OpponentsScreen)}<OpponentsScreen />{/snippet}
    </Lazy>
  {:else if route.screen === 'games'}
    <Lazy load={() => import('./features/library/LibraryScreen.svelte')}>
      {#snippet children(LibraryScreen)}<LibraryScreen {route} />{/snippet}
    </Lazy>
  {:else if route.screen === 'versions'}
    <Lazy load={() => import('./features/library/VersionsScreen.svelte')}>
      {#snippet children(VersionsScreen)}<VersionsScreen {route} />{/snippet}
    </Lazy>
  {:else if route.screen === 'analyse' || route.screen === 'replay' || route.screen === 'review'}
    <Lazy load={() => import('./features/study/StudyScreen.svelte')}>
      {#snippet children(StudyScreen)}<StudyScreen {route} />{/snippet}
    </Lazy>
  {:else if route.screen === 'learn' || route.screen === 'puzzles'}
    <Lazy load={() => import('./features/learn/LearnScreen.svelte')}>
      {#snippet children(LearnScreen)}<LearnScreen {route} />{/snippet}
    </Lazy>
  {:else if route.screen === 'solve'}
    <Lazy load={() => import('./features/solve/SolveScreen.svelte')}>
      {#snippet children(SolveScreen)}<SolveScreen {route} />{/snippet}
    </Lazy>
  {:else if route.screen === 'settings'}
    <Lazy load={() => import('./features/settings/SettingsScreen.svelte')}>
      {#snippet children(SettingsScreen)}<SettingsScreen />{/snippet}
    </Lazy>
  {/if}
</main>

<style>
  main {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 12rem;
    overflow: hidden auto;
  }
</style>
