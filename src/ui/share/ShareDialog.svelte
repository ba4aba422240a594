<script lang="ts">
  import type { Snippet } from 'svelte';
  import { addressOf, canShare, copyFrom, share } from '../../platform/share';
  import Dialog from '../common/Dialog.svelte';
  import Icon from '../common/Icon.svelte';
  import QrCode from './QrCode.svelte';

  interface Props {
    title: string;
    hash: string;
    onclose: () => void;
    children?: Snippet;
  }

  const { title, hash, onclose, children }: Props = $props();
  const url = $derived(addressOf(hash));
  let field = $state<HTMLInputElement>();
  let status = $state('');

  async function copy() {
    status = (await copyFrom(field!))
      ? 'Link copied.'
      : 'Copying is blocked here. The link is selected for you to copy.';
  }

  async function openSheet() {
    if (!(await share(url, 'A game of Kalah'))) await copy();
  }
</script>

<Dialog {title} {onclose}>
  {@render children?.()}
  <QrCode text={url} />
  <label class="field">
    Link
    <input bind:this={field} value={url} readonly onfocus={() => field?.select()} />
  </label>
  <p class="note" role="status">{status || 'The whole game is in the link. No server holds it.'}</p>
  {#snippet footer()}
    <button class={['button', { primary: !canShare() }]} data-initial-focus onclick={copy}>
      Copy link
    </button>
    {#if canShare()}
      <button class="button primary" onclick={openSheet}><Icon name="share" /> Share</button>
    {/if}
  {/snippet}
</Dialog>
