<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from 'words:share';
  import Dialog from '../../app/controls/Dialog.svelte';
  import Icon from '../../app/controls/Icon.svelte';
  import * as icons from '../../app/controls/icons';
  import { canShare, copyFrom, share } from '../../platform/share';
  import QrCode from './QrCode.svelte';
  import '../../app/fields.css';

  interface Props {
    title: string;
    url: string;
    sentence?: string;
    /** Hears that the link has left, by the share sheet or the clipboard. */
    onshared?: () => void;
    onclose: () => void;
    children?: Snippet;
    /** Under the QR code. */
    below?: Snippet;
  }

  const {
    title,
    url,
    sentence = t('share.text'),
    onshared,
    onclose,
    children,
    below,
  }: Props = $props();
  let field = $state<HTMLInputElement>();
  let status = $state('');

  async function copy() {
    const copied = await copyFrom(field!);
    status = t(copied ? 'share.copied' : 'share.blocked');
    if (copied) onshared?.();
  }

  async function openSheet() {
    const result = await share(url, sentence);
    if (result === 'shared') onshared?.();
    if (result === 'refused') await copy();
  }
</script>

<Dialog {title} {onclose}>
  {@render children?.()}
  <QrCode text={url} />
  {@render below?.()}
  <label class="field">
    {t('share.link')}
    <input
      bind:this={field}
      value={url}
      readonly
      dir="ltr"
      onfocus={() => field?.select()}
      oncopy={() => onshared?.()}
    />
  </label>
  <p class="note" role="status">{status || t('share.note')}</p>
  {#snippet footer()}
    <button class={['button', { primary: !canShare() }]} data-initial-focus onclick={copy}>
      {t('share.copy')}
    </button>
    {#if canShare()}
      <button class="button primary" onclick={openSheet}>
        <Icon path={icons.share} />
        {t('share')}
      </button>
    {/if}
  {/snippet}
</Dialog>
