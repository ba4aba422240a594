<script lang="ts">
  import { t } from 'words:share';
  import Dialog from '../../app/controls/Dialog.svelte';
  import { getServices } from '../../app/services';
  import { findLink } from '../../game/find-link';
  import { readClipboard } from '../../platform/share';
  import { describeLinkFault } from '../../words/links';

  const { onclose }: { onclose: () => void } = $props();
  const { router } = getServices();
  let message = $state('');
  let problem = $state('');

  function open() {
    const found = findLink(message);
    if (!found.ok) return (problem = describeLinkFault(found));
    router.go(found.value);
    onclose();
  }

  async function paste() {
    const text = await readClipboard();
    if (text === null) return (problem = t('paste.blocked'));
    message = text;
    open();
  }
</script>

<Dialog title={t('open-link')} {onclose}>
  <label class="field">
    {t('paste.label')}
    <textarea bind:value={message} rows="3" data-initial-focus oninput={() => (problem = '')}
    ></textarea>
  </label>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  {#snippet footer()}
    <button class={['button', { primary: !message }]} onclick={paste}>{t('paste')}</button>
    <button class={['button', { primary: message }]} onclick={open}>{t('paste.open')}</button>
  {/snippet}
</Dialog>
