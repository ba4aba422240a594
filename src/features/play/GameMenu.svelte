<script lang="ts">
  import { t } from 'words:menu';
  import Dialog from '../../app/controls/Dialog.svelte';
  import Icon from '../../app/controls/Icon.svelte';
  import * as icons from '../../app/controls/icons';
  import InstallHelp from '../../app/controls/InstallHelp.svelte';
  import SettingToggle from '../../app/controls/SettingToggle.svelte';
  import { getServices } from '../../app/services';
  import { opponentOf } from '../../game/player';
  import { describeRules, namesOf } from '../../words/game';
  import { OpenGame, ShareGame } from '../share';
  import { getGameInPlay } from './game-store.svelte';
  import OwnName from './OwnName.svelte';

  const { first, onclose }: { first: 'menu' | 'share' | 'paste'; onclose: () => void } = $props();
  const game = getGameInPlay();
  const { router } = getServices();
  const { key } = game;
  const names = $derived(namesOf(game.record));
  let step: typeof first | 'resign' = $derived(first);

  function finish(action: () => void) {
    action();
    onclose();
  }
</script>

{#if step === 'share'}
  <ShareGame record={game.record} onsent={(record) => game.noteSent({ key, record })} {onclose} />
{:else if step === 'paste'}
  <OpenGame {onclose} />
{:else if step === 'resign'}
  <Dialog title={t(game.you === undefined ? 'resign.who' : 'resign.title')} {onclose}>
    <p>
      {t('resign.text', {
        you: game.you !== undefined,
        opponent: names[opponentOf(game.record.near)],
      })}
    </p>
    {#snippet footer()}
      {#each game.here as player (player)}
        <button class="button primary" onclick={() => finish(() => game.resign(player))}>
          {player === game.you ? t('resign') : t('resign.player', { name: names[player] })}
        </button>
      {/each}
      <button class="button" data-initial-focus onclick={onclose}>{t('resign.keep')}</button>
    {/snippet}
  </Dialog>
{:else}
  <Dialog title={t('menu.title')} {onclose}>
    <p class="note">{describeRules(game.record.rules)}</p>
    <div class="row fill">
      <button class="button" onclick={() => (step = 'share')}>
        <Icon path={icons.share} />
        {t('share')}
      </button>
      <button class="button" onclick={() => (step = 'paste')}>
        <Icon path={icons.link} />
        {t('open-link')}
      </button>
      {#if game.record.moves}
        <button class="button" onclick={() => router.go({ screen: 'review', key })}>
          <Icon path={icons.analyse} />
          {t('review')}
        </button>
      {/if}
      <button class="button" disabled={game.over} onclick={() => (step = 'resign')}>
        <Icon path={icons.flag} />
        {t('resign')}
      </button>
      {#if game.record.remote && !game.over}
        <button class="button" onclick={() => finish(() => game.amend(game, { remote: false }))}>
          {t('menu.play-here')}
        </button>
        {#if game.record.invited}
          {const friend = $derived(opponentOf(game.record.near))}
          <button class="button" onclick={() => finish(() => game.amend(game, { near: friend }))}>
            {t('menu.other-side', { name: names[friend] })}
          </button>
        {/if}
      {:else if game.record.sent > 0 && !game.over}
        <button class="button" onclick={() => finish(() => game.amend(game, { remote: true }))}>
          {t('menu.by-link')}
        </button>
      {/if}
    </div>
    {#if game.record.remote}<OwnName />{/if}
    {#if game.here.length === 2}<SettingToggle setting="faceToFace" />{/if}
    <SettingToggle setting="sound" />
    <InstallHelp />
  </Dialog>
{/if}

<style>
  button {
    overflow-wrap: anywhere;
  }
</style>
