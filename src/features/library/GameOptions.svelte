<script lang="ts">
  import { t } from 'words:library';
  import Dialog from '../../app/controls/Dialog.svelte';
  import Icon from '../../app/controls/Icon.svelte';
  import * as icons from '../../app/controls/icons';
  import type { Route } from '../../app/router.svelte';
  import { getServices } from '../../app/services';
  import { mainLineOf } from '../../game/notes';
  import { isByLink } from '../../game/record';
  import type { ListedGame, SavedGame } from '../../storage/slots';
  import { describeStanding, describeTitle } from '../../words/library';
  import { getGameStore, loadRematch } from '../play';
  import { hasTurnToSend, SendButton, ShareGame } from '../share';

  interface Props {
    listed: ListedGame;
    ongo: (route: Route) => void;
    ondelete: () => void;
    onclose: () => void;
  }

  const { listed, ongo, ondelete, onclose }: Props = $props();
  const { key, record, outcome } = $derived(listed);
  const store = getGameStore();
  const services = getServices();
  const { people } = services;
  let sharing = $state(false);

  function sent(version: SavedGame) {
    store.noteSent(version);
    onclose();
  }

  async function rematch() {
    await (await loadRematch()).rematchFriend(listed, store, services);
    ongo({ screen: 'play' });
  }

  function claim() {
    store.claim(listed);
    onclose();
  }
</script>

{#if sharing}
  <ShareGame
    record={{ ...record, moves: mainLineOf(record) }}
    onsent={(record) => store.noteSent({ key, record })}
    {onclose}
  />
{:else}
  <Dialog title={describeTitle(record, people)} {onclose}>
    <p class="note">
      {record.kind === 'study' ? t('tag.study') : describeStanding(record, outcome, people)}
    </p>
    {#if hasTurnToSend(record)}
      <SendButton game={listed} onsent={sent} onblocked={() => (sharing = true)} />
    {/if}
    {#if isByLink(record) && outcome.winner !== null}
      <button class="button primary" onclick={rematch}>{t('rematch')}</button>
    {/if}
    {#if record.kind === 'watched' && outcome.winner !== null}
      <button class="button" onclick={claim}>{t('claim')}</button>
    {/if}
    <div class="row fill">
      <button class="button" onclick={() => ongo({ screen: 'replay', key })}>{t('replay')}</button>
      <button class="button" onclick={() => ongo({ screen: 'review', key })}>
        {t('review')}
      </button>
    </div>
    <div class="row fill">
      <button class="button" onclick={() => (sharing = true)}>
        <Icon path={icons.share} />{t('share')}
      </button>
      <button class="button" onclick={ondelete}><Icon path={icons.bin} />{t('delete')}</button>
    </div>
  </Dialog>
{/if}
