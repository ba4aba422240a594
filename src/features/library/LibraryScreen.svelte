<script lang="ts">
  import { onMount } from 'svelte';
  import { t as fault } from 'words:faults';
  import { t } from 'words:library';
  import Icon from '../../app/controls/Icon.svelte';
  import * as icons from '../../app/controls/icons';
  import Page from '../../app/controls/Page.svelte';
  import Tabs from '../../app/controls/Tabs.svelte';
  import type { RouteTo } from '../../app/router.svelte';
  import { getServices } from '../../app/services';
  import { OpenGame } from '../share';
  import BackupCard from './BackupCard.svelte';
  import GameList from './GameList.svelte';
  import { Library } from './library.svelte';
  import Records from './Records.svelte';

  const { route }: { route: RouteTo<'games'> } = $props();
  const library = new Library(getServices());
  let pasting = $state(false);

  const TABS = [undefined, 'records', 'backup'] as const;
  const { unreadable } = $derived(library);

  onMount(() => library.watch());
</script>

<Page title={t('screen.games')}>
  {#snippet corner()}
    <button class="button quiet" onclick={() => (pasting = true)}>
      <Icon path={icons.link} />
      {t('open-link')}
    </button>
  {/snippet}
  <Tabs
    label={t('screen.games')}
    tabs={TABS.map((tab) => [
      { screen: 'games', tab },
      t(`tab.${tab ?? 'all'}`),
      tab === route.tab,
    ])}
  />

  {#if library.status === 'failed'}
    <div class="card row spread">
      <p class="problem" role="alert">{t('library.failed')}</p>
      <button class="button small" onclick={() => library.load()}>{t('retry')}</button>
    </div>
  {/if}
  {#if unreadable[0]}
    <p class="card problem" role="alert">
      {t('library.unreadable', { count: unreadable.length, reason: fault(unreadable[0].reason) })}
    </p>
  {/if}

  {#if route.tab === 'records'}
    <Records {library} />
  {:else if route.tab === undefined}
    <GameList {library} />
  {/if}
  <BackupCard dropOnly={route.tab !== 'backup'} />
</Page>

{#if pasting}<OpenGame onclose={() => (pasting = false)} />{/if}

<style>
  /* Its words wrap before it takes a row of its own. */
  .quiet {
    max-width: 46vw;
    min-width: min-content;
    padding-inline: 0.4rem;
    color: var(--accent);
    font-size: 0.875rem;
    line-height: 1.1;
    text-align: start;
  }

  @media (max-width: 25rem) {
    .quiet :global(svg) {
      display: none;
    }
  }
</style>
