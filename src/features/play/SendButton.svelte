<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:share';
  import Icon from '../../app/controls/Icon.svelte';
  import * as icons from '../../app/controls/icons';
  import { getServices } from '../../app/services';
  import { allSent } from '../../game/record';
  import { copy, share } from '../../platform/share';
  import { linkTo, sentenceFor } from '../share';
  import { getGameInPlay } from './game-store.svelte';

  interface Props {
    class?: string;
    /** Shows only its icon. */
    compact?: boolean;
    /** For when neither the share sheet nor the clipboard will take the link. */
    onblocked: () => void;
  }

  const { class: size, compact, onblocked }: Props = $props();
  const { notices } = getServices();
  const game = getGameInPlay();
  const url = $derived(linkTo(game.record, 'friend'));
  const unsent = $derived(game.record.sent < allSent(game.record));
  const label = $derived(t(unsent ? 'send' : 'send.again'));

  /** After a turn played by keyboard, sending it is one more key. */
  function takeFocus(button: HTMLElement) {
    const isFree = document.activeElement?.matches('body, main, [data-cell]');
    if (isFree && untrack(() => unsent && game.live)) button.focus({ preventScroll: true });
  }

  async function send() {
    const { key, record } = game;
    const link = url;
    const result = await share(link, sentenceFor(record));
    if (result === 'cancelled') return;
    if (result === 'refused') {
      if (!(await copy(link))) return onblocked();
      notices.pop(t('send.copied'));
    }
    game.noteSent({ key, record });
  }
</script>

<button
  class={['button', size, { primary: unsent }]}
  data-link={url}
  title={compact ? label : undefined}
  onclick={send}
  {@attach takeFocus}
>
  <Icon path={icons.share} />
  <span class={{ 'visually-hidden': compact }}>{label}</span>
</button>

<style>
  .primary {
    min-width: min(11rem, 26vw);
  }
</style>
