<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:share';
  import Icon from '../../app/controls/Icon.svelte';
  import * as icons from '../../app/controls/icons';
  import { getServices } from '../../app/services';
  import { personIdOf } from '../../game/player';
  import { sideOf } from '../../game/record';
  import { OwnName } from '../people';
  import { SendButton } from '../share';
  import type { GameInPlay } from './game-in-play.svelte';
  import { getGameStore } from './game-store.svelte';

  /** The next step of a game by link, beside the near player's plate. */
  const { game, onopen }: { game: GameInPlay; onopen: (dialog: 'share' | 'paste') => void } =
    $props();
  const { inbox, games, people } = getServices();
  const store = getGameStore();
  const me = $derived(people.find(personIdOf(game.record.players[game.you!])));
  const [next] = $derived(
    inbox.games
      .filter(
        ({ key, record }) =>
          key !== game.key && !!me && sideOf(record, me.id, people) !== undefined,
      )
      .sort((a, b) => a.record.order - b.record.order),
  );

  /** The inbox knows only what storage has taken, and the game may have moved on since. */
  async function open({ key }: { key: string }) {
    const slot = await games.load(key).catch(() => null);
    if (slot?.status === 'saved') store.open(slot);
  }
</script>

<div>
  {#if game.greeting}
    {#key game.key}{#if me && untrack(() => me.name === null)}<OwnName
          id={me.id}
          compact
        />{/if}{/key}
  {:else if game.controller === 'link' && !game.playback.busy}
    {const sent = $derived(game.awaits === 'friend')}
    <SendButton
      class="small"
      {game}
      live={game.live}
      onsent={(version) => store.noteSent(version)}
      onblocked={() => onopen('share')}
    />
    {#if !sent}
      <button
        class="button small"
        aria-label={t('send.other-ways')}
        title={t('send.other-ways')}
        onclick={() => onopen('share')}
      >
        <Icon path={icons.qr} />
      </button>
    {:else if next}
      <button class="button small primary" onclick={() => open(next)}>{t('next-game')}</button>
    {:else}
      <button class="button small" onclick={() => onopen('paste')}>{t('paste.reply')}</button>
    {/if}
  {/if}
</div>

<style>
  div {
    display: flex;
    flex: 0 0 auto;
    flex-wrap: wrap;
    justify-content: end;
    gap: 6px;
    max-width: 65vw;
  }

  /* A label takes two lines before the buttons take two rows, which would shrink the board. */
  div > :global(.button) {
    flex: 1 1 min-content;
    max-width: max-content;
    padding-block: 0;
    line-height: 1;
  }

  @media (max-width: 30rem) {
    div > :global([data-link]:not(.primary) svg) {
      display: none;
    }
  }
</style>
