<script lang="ts">
  import { t } from 'words:friend';
  import Icon from '../../app/controls/Icon.svelte';
  import * as icons from '../../app/controls/icons';
  import { getServices } from '../../app/services';
  import { newSecret } from '../../platform/cipher';
  import { getGameStore } from '../play';
  import { sendToFriend } from '../share';
  import { liveOf } from './live.svelte';
  import RelayNote from './RelayNote.svelte';

  /** `start` puts a game with that secret on the board. */
  const { start, disabled }: { start: (secret: string) => void; disabled: boolean } = $props();
  const services = getServices();
  const store = getGameStore();
  const id = $props.id();
  let isStarted = false;

  // The share sheet opens only within the tap.
  async function invite() {
    if (disabled || isStarted) return;
    isStarted = true;
    start(newSecret());
    const { key, record } = store.current!;
    liveOf(services, store).join({ key, record });
    if ((await sendToFriend(record, services)) === 'sent') store.noteSent({ key, record });
  }
</script>

<RelayNote {id} />
<button class="button primary" data-join data-initial-focus aria-describedby={id} onclick={invite}>
  <Icon path={icons.share} />
  {t('invite')}
</button>

<style>
  button {
    min-width: 100%;
  }
</style>
