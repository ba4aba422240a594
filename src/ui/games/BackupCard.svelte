<script lang="ts">
  import type { Result } from '../../game/result';
  import { download } from '../../platform/files';
  import { askToPersist, askToPersistOnce, isPersistent } from '../../platform/persistence';
  import type { Library } from '../../state/library.svelte';
  import { backUp, exportResults, importBackup, type ImportReport } from '../../state/transfer';
  import { describeDay } from '../../words/dates';
  import Icon from '../common/Icon.svelte';
  import { getApp } from '../context';
  import ImportDialog from './ImportDialog.svelte';

  /** With `dropOnly`, nothing shows until a file is dropped on the page. */
  const { library, dropOnly = false }: { library: Library; dropOnly?: boolean } = $props();
  const app = getApp();

  let picker = $state<HTMLInputElement>();
  let importing = $state.raw<number | Result<ImportReport> | null>(null);
  let showImport = $state(false);
  let persistent = $state<boolean | null>(null);
  let refused = $state(false);
  const { lastBackupAt } = $derived(app.preferences.values);

  void isPersistent().then((answer) => (persistent = answer));

  async function ask() {
    persistent = await askToPersist();
    refused = !persistent;
  }

  async function take(file: File | undefined) {
    if (!file || typeof importing === 'number') return;
    importing = 0;
    showImport = true;
    importing = await importBackup(app, library, file, (done) => (importing = done));
    showImport = true;
    if (importing.ok) askToPersistOnce();
  }

  function picked() {
    void take(picker!.files?.[0]);
    // Or picking the same file again would go unnoticed.
    picker!.value = '';
  }

  function dragged(event: DragEvent) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') void take(event.dataTransfer.files[0]);
  }
</script>

<svelte:window ondragover={dragged} ondrop={dragged} />

<input bind:this={picker} type="file" accept=".json,application/json" hidden onchange={picked} />

{#if !dropOnly}
  <section class="card">
    <h2>Backup</h2>
    <p>
      One file holds every game, your progress and your settings. To move to another device, import
      it there, or drop it on this page.
    </p>
    <div class="row fill">
      <button class="button primary" onclick={async () => download(await backUp(app, library))}>
        <Icon name="download" /> Back up
      </button>
      <button class="button" onclick={() => picker?.click()}><Icon name="upload" /> Import</button>
      <button class="button" onclick={async () => download(await exportResults(app, library))}>
        Export CSV
      </button>
    </div>
    <p class="note" role="status">
      {lastBackupAt === null
        ? 'No backup has been made yet.'
        : `Last backup: ${describeDay(lastBackupAt)}.`}
      {#if persistent}
        Persistent storage is granted: the browser will not clear your games by itself.
      {:else}
        Persistent storage {refused ? 'was refused' : 'is not granted'}: the browser may clear your
        games if space runs low or you stay away long. Installing the app helps.
      {/if}
    </p>
    {#if persistent === false}
      <div><button class="button small" onclick={ask}>Ask for persistent storage</button></div>
    {/if}
  </section>
{/if}

{#if importing !== null && showImport}
  <ImportDialog {importing} onclose={() => (showImport = false)} />
{/if}
