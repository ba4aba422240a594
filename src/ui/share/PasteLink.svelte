<script lang="ts">
  import { findLink } from '../../game/find-link';
  import { parseLink } from '../../game/link';
  import Dialog from '../common/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const id = $props.id();
  let message = $state('');
  let problem = $state('');

  function open(event: SubmitEvent) {
    event.preventDefault();
    const found = findLink(message);
    if (!found)
      return (problem = 'There is no Kalah link in that text. A game’s link has “#/open?” in it.');
    const link = parseLink(found.query);
    if (!link.ok) return (problem = `That link cannot be opened. ${link.message}`);
    location.hash = found.hash;
    onclose();
  }
</script>

<Dialog title="Open a link" {onclose}>
  <form {id} class="stack" onsubmit={open}>
    <label class="field">
      Paste a link, or the whole message
      <textarea bind:value={message} rows="3" data-initial-focus oninput={() => (problem = '')}
      ></textarea>
    </label>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  </form>
  {#snippet footer()}
    <button class="button primary" form={id}>Open</button>
  {/snippet}
</Dialog>
