<script lang="ts">
  import { t as fault } from 'words:faults';
  import { t } from 'words:share';
  import Dialog from '../../app/controls/Dialog.svelte';
  import { getServices } from '../../app/services';
  import { parseLink } from '../../game/link';
  import { findLink } from './find-link';

  const { onclose }: { onclose: () => void } = $props();
  const { router } = getServices();
  const id = $props.id();
  let message = $state('');
  let problem = $state('');

  function open(event: SubmitEvent) {
    event.preventDefault();
    const found = findLink(message);
    if (!found) return (problem = t('paste.no-link'));
    const link = parseLink(found.query);
    if (!link.ok) return (problem = fault('link.refused', { cause: link }));
    router.go(found);
    onclose();
  }
</script>

<Dialog title={t('open-link')} {onclose}>
  <form {id} class="stack" onsubmit={open}>
    <label class="field">
      {t('paste.label')}
      <textarea bind:value={message} rows="3" data-initial-focus oninput={() => (problem = '')}
      ></textarea>
    </label>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  </form>
  {#snippet footer()}
    <button class="button primary" form={id}>{t('paste.open')}</button>
  {/snippet}
</Dialog>
