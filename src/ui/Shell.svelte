<script lang="ts">
  import { untrack } from 'svelte';
  import type { Installer } from '../platform/installer.svelte';
  import { rememberOwnGame } from '../platform/tabs';
  import type { App } from '../state/app.svelte';
  import Lazy from './common/Lazy.svelte';
  import { setApp, setInstaller } from './context';
  import Header from './Header.svelte';
  import Notices from './Notices.svelte';
  import PlayScreen from './play/PlayScreen.svelte';
  import { SCREENS } from './screens';

  const props: { app: App; installer: Installer } = $props();
  const app = setApp(untrack(() => props.app));
  setInstaller(untrack(() => props.installer));

  const screen = $derived(SCREENS.find(({ name }) => name === app.route.screen) ?? SCREENS[0]!);
  const address = $derived([screen.name, ...app.route.path].join('/'));
  let main: HTMLElement;
  let shownAddress = untrack(() => address);

  $effect(() => {
    const { dataset } = document.documentElement;
    dataset.theme = app.preferences.values.theme;
    dataset.motion = String(app.preferences.motion);
    const tableColour = getComputedStyle(document.body).backgroundColor;
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', tableColour);
  });

  $effect(() => {
    if (!app.game.blank) rememberOwnGame(app.game.key);
  });

  // A new screen starts at its top, for eyes and for a screen reader alike.
  $effect(() => {
    if (address === shownAddress) return;
    shownAddress = address;
    main.scrollTop = 0;
    if (!document.querySelector('dialog[open]')) main.focus({ preventScroll: true });
  });
</script>

<svelte:head>
  <title>{screen.load ? `${screen.title} · Kalah` : 'Kalah'}</title>
</svelte:head>

<Header current={screen} />
<Notices />
<main bind:this={main} tabindex="-1" aria-label={screen.title}>
  {#if screen.load}
    {#key screen}
      <Lazy load={screen.load} props={{}} />
    {/key}
  {:else if !app.merging}
    <PlayScreen />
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
