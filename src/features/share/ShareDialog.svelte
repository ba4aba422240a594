<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from 'words:share';
  import Dialog from '../../app/controls/Dialog.svelte';
  import Icon from '../../app/controls/Icon.svelte';
  import * as icons from '../../app/controls/icons';
  import { addressOf, type Route } from '../../app/router.svelte';
  import { canShare, copyFrom, share } from '../../platform/share';
  import QrCode from './QrCode.svelte';

  interface Props {
    title: string;
    route: Route;
    onclose: () => void;
    children?: Snippet;
  }

  const { title, route, onclose, children }: Props = $props();
  const url = $derived(location.origin + location.pathname + addressOf(route));
  let field = $state<HTMLInputElement>();
  let status = $state('');

  async function copy() {
    status = (await copyFrom(field!)) ? t('share.copied') : t('share.blocked');
  }

  async function openSheet() {
    if (!(await share(url, t('share.text')))) await copy();
  }
</script>

<Dialog {title} {onclose}>
  {@render children?.()}
  <QrCode text={url} />
  <label class="field">
    {t('share.link')}
    <input bind:this={field} value={url} readonly onfocus={() => field?.select()} />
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
