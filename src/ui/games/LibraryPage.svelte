<script lang="ts">
  import { untrack } from 'svelte';
  import { Library } from '../../state/library.svelte';
  import { plural } from '../../words/plural';
  import Icon from '../common/Icon.svelte';
  import Tabs from '../common/Tabs.svelte';
  import { getApp } from '../context';
  import PasteLink from '../share/PasteLink.svelte';
  import BackupCard from './BackupCard.svelte';
  import GameList from './GameList.svelte';
  import Records from './Records.svelte';

  const { section }: { section: string } = $props();
  const app = getApp();
  const library = new Library(app);
  let pasting = $state(false);

  const TABS = [
    ['#/games', 'All games'],
    ['#/games/records', 'Records'],
    ['#/games/backup', 'Backup'],
  ] as const;
  const { unreadable } = $derived(library.shelf);

  $effect(() => {
    void app.outsideChanges;
    untrack(() => void library.load());
  });
</script>

<div class="page">
  <div class="row spread">
    <h1>Games</h1>
    <button class="button" onclick={() => (pasting = true)}>
      <Icon name="link" /> Open a link
    </button>
  </div>
  <Tabs label="Games" tabs={TABS} current={section ? `#/games/${section}` : '#/games'} />

  {#if library.status === 'failed'}
    <div class="card row spread">
      <p class="problem" role="alert">Saved games cannot be read: storage is unavailable.</p>
      <button class="button small" onclick={() => library.load()}>Retry</button>
    </div>
  {/if}
  {#if unreadable.length > 0}
    <p class="card problem" role="alert">
      {plural(unreadable.length, 'saved game')} could not be read, and will be kept untouched and included
      in backups.
      {unreadable[0]!.reason}
    </p>
  {/if}

  {#if section === 'records'}
    <Records {library} />
  {:else if section === ''}
    <GameList {library} />
  {/if}
  <BackupCard {library} dropOnly={section !== 'backup'} />
</div>

{#if pasting}<PasteLink onclose={() => (pasting = false)} />{/if}
