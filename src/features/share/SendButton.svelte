<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:share';
  import Icon from '../../app/controls/Icon.svelte';
  import * as icons from '../../app/controls/icons';
  import { getServices } from '../../app/services';
  import { isUnsent } from '../../game/record';
  import type { SavedGame } from '../../storage/slots';
  import { linkTo, sendToFriend } from './outgoing';

  interface Props {
    game: SavedGame;
    /** Whether the turn was played a moment ago. */
    justChanged?: boolean;
    /** Hears which version has left, since the game may move on while a share sheet is open. */
    onsent: (version: SavedGame) => void;
    /** For when neither the share sheet nor the clipboard will take the link. */
    onblocked: () => void;
  }

  const { game, justChanged, onsent, onblocked }: Props = $props();
  const services = getServices();
  const url = $derived(linkTo(game.record, 'friend', services.people));
  const unsent = $derived(isUnsent(game.record));

  /** After a turn played by keyboard, sending it is one more key. */
  function takeFocus(button: HTMLElement) {
    const isFree = document.activeElement?.matches('body, main, [data-cell]');
    if (isFree && untrack(() => unsent && justChanged)) button.focus({ preventScroll: true });
  }

  async function send() {
    const { key, record } = game;
    const result = await sendToFriend(record, services);
    if (result === 'sent') onsent({ key, record });
    if (result === 'blocked') onblocked();
  }
</script>

<button class={['button', { primary: unsent }]} data-link={url} onclick={send} {@attach takeFocus}>
  <Icon path={icons.share} />
  {t(unsent ? 'send' : 'send.again')}
</button>

<style>
  .primary {
    min-width: min(11rem, 26vw);
  }
</style>
