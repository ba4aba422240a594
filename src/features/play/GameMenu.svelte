<script lang="ts">
  import { t } from 'words:menu';
  import Dialog from '../../app/controls/Dialog.svelte';
  import Icon from '../../app/controls/Icon.svelte';
  import * as icons from '../../app/controls/icons';
  import InstallHelp from '../../app/controls/InstallHelp.svelte';
  import SettingToggle from '../../app/controls/SettingToggle.svelte';
  import { getServices } from '../../app/services';
  import { opponentOf } from '../../game/player';
  import { friendIn } from '../../game/record';
  import { describeRules, namesOf } from '../../words/game';
  import { OpenGame, ShareGame } from '../share';
  import type { GameInPlay } from './game-in-play.svelte';
  import { getGameStore } from './game-store.svelte';

  const {
    game,
    first,
    onclose,
  }: { game: GameInPlay; first: 'menu' | 'share' | 'paste'; onclose: () => void } = $props();
  const store = getGameStore();
  const { router, people } = getServices();
  const { key } = $derived(game);
  const friend = $derived(friendIn(game.record));
  const names = $derived(namesOf(game.record, people));
  let step: typeof first | 'resign' = $derived(first);

  function finish(action: () => void) {
    action();
    onclose();
  }
</script>

{#if step === 'share'}
  <ShareGame record={game.record} onsent={(record) => store.noteSent({ key, record })} {onclose} />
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
      {#if friend && !game.over}
        <button
          class="button"
          onclick={() => finish(() => store.setVisiting(game, !friend.visiting))}
        >
          {t(friend.visiting ? 'menu.by-link' : 'menu.play-here')}
        </button>
        {#if !friend.visiting && friend.mySeat !== 'host'}
          <button class="button" onclick={() => finish(() => store.changeSides(game))}>
            {t('menu.other-side', { name: names[friend.player] })}
          </button>
        {/if}
      {/if}
    </div>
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
