<script lang="ts">
  import { t } from 'words:common';
  import Action from '../app/controls/Action.svelte';
  import * as icons from '../app/controls/icons';
  import { isShortcut } from '../platform/screen';

  const { at, last, ongo }: { at: number; last: number; ongo: (at: number) => void } = $props();

  function step(event: KeyboardEvent) {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    // A slider or a radio group has its own use for these keys.
    if (to === undefined || !isShortcut(event) || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    if (to >= 0 && to <= last) ongo(to);
  }
</script>

<svelte:window onkeydown={step} />

<Action icon={icons.back} label={t('back')} disabled={at === 0} onclick={() => ongo(at - 1)} />
<Action icon={icons.next} label={t('next')} disabled={at === last} onclick={() => ongo(at + 1)} />
