<script lang="ts">
  import { t } from 'words:library';
  import Icon from '../../app/controls/Icon.svelte';
  import * as icons from '../../app/controls/icons';
  import InstallHelp from '../../app/controls/InstallHelp.svelte';
  import { getServices } from '../../app/services';
  import { askToPersist, askToPersistOnce, isPersistent } from '../../platform/persistence';
  import { download } from '../../platform/share';
  import { describeDay } from '../../words/library';
  import { OpenGame } from '../share';
  import ImportDialog from './ImportDialog.svelte';
  import { backUp, exportResults, importBackup, isGameText, type Imported } from './transfer';

  /** With `dropOnly`, nothing shows until a file is dropped on the page. */
  const { dropOnly = false }: { dropOnly?: boolean } = $props();
  const services = getServices();

  let picker = $state<HTMLInputElement>();
  let importing = $state.raw<number | Imported | null>(null);
  let text = $state.raw<File>();
  let showImport = $state(false);
  let persistent = $state<boolean | null>(null);
  let refused = $state(false);
  const { isSafariTab } = $derived(services.installer);
  const { lastBackupAt } = $derived(services.preferences.values);

  void isPersistent().then((answer) => (persistent = answer));

  async function ask() {
    persistent = await askToPersist();
    refused = !persistent;
  }

  async function take(file: File | undefined) {
    if (!file || typeof importing === 'number') return;
    if (await isGameText(file)) return void (text = file);
    importing = 0;
    showImport = true;
    importing = await importBackup(file, services, (done) => (importing = done));
    showImport = true;
    if (importing.ok) askToPersistOnce();
  }

  function picked() {
    void take(picker!.files?.[0]);
    // Or picking the same file again would go unnoticed.
    picker!.value = '';
  }

  function dragged(event: DragEvent) {
    // eslint-disable-next-line no-restricted-syntax -- the platform's name, which nobody reads
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') void take(event.dataTransfer.files[0]);
  }
</script>

<svelte:window ondragover={dragged} ondrop={dragged} />

<input
  bind:this={picker}
  type="file"
  accept=".json,.txt,application/json,text/plain"
  hidden
  onchange={picked}
/>

{#if !dropOnly}
  <section class="card">
    <h2>{t('tab.backup')}</h2>
    {#if isSafariTab}<p><strong>{t('expiry')}</strong></p>{/if}
    <p>{t('backup.text')}</p>
    <div class="row fill">
      <button class="button primary" onclick={async () => download(await backUp(services))}>
        <Icon path={icons.download} />
        {t('backup.make')}
      </button>
      <button class="button" onclick={() => picker?.click()}>
        <Icon path={icons.upload} />
        {t('import')}
      </button>
      <button class="button" onclick={async () => download(await exportResults(services))}>
        {t('backup.csv')}
      </button>
    </div>
    <p class="note" role="status">
      {lastBackupAt === null
        ? t('backup.never')
        : t('backup.last', { day: describeDay(lastBackupAt) })}
      {#if !isSafariTab}{t(
          persistent ? 'persist.granted' : refused ? 'persist.refused' : 'persist.not-granted',
        )}{/if}
    </p>
    {#if isSafariTab}
      <InstallHelp />
    {:else if persistent === false}
      <div><button class="button small" onclick={ask}>{t('persist.ask')}</button></div>
    {/if}
  </section>
{/if}

{#if importing !== null && showImport}
  <ImportDialog {importing} onclose={() => (showImport = false)} />
{/if}

{#if text}{#key text}<OpenGame file={text} onclose={() => (text = undefined)} />{/key}{/if}
