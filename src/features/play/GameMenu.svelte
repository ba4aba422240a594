<script lang="ts">
  import { t } from 'words:menu';
  import { t as sharing } from 'words:share';
  import Dialog from '../../app/controls/Dialog.svelte';
  import Icon from '../../app/controls/Icon.svelte';
  import * as icons from '../../app/controls/icons';
  import SettingToggle from '../../app/controls/SettingToggle.svelte';
  import { getServices } from '../../app/services';
  import type { Seating } from '../../board/table-options';
  import { opponentOf } from '../../game/player';
  import { describeRules, namesOf } from '../../words/game';
  import { OpenGame, ShareGame } from '../share';
  import type { MenuEntry } from './additions';
  import { AID_ICONS, use, type MoveAid, type Step } from './controls';
  import { menuItemsOf, type MenuItem } from './menu';
  import type { GameInPlay } from './game-in-play.svelte';
  import { getGameStore } from './game-store.svelte';
  import HowToPlay from './HowToPlay.svelte';

  type Page = 'menu' | 'share' | 'paste' | 'help' | 'resign';

  interface Props {
    game: GameInPlay;
    seating: Seating;
    added?: readonly MenuEntry[];
    /** What is by the board already. */
    steps: readonly Step[];
    first: Page;
    onclose: () => void;
  }

  const { game, seating, added = [], steps, first, onclose }: Props = $props();
  const store = getGameStore();
  const { router, people } = getServices();
  const { key } = $derived(game);
  const names = $derived(namesOf(game.record, people));
  const opponent = $derived(names[opponentOf(game.record.near)]);
  let page: Page = $derived(first);

  const turnTo = (next: Page) => () => (page = next);
  const closing = (action: () => void) => () => {
    action();
    onclose();
  };
  const aid = (name: MoveAid): MenuEntry => [
    AID_ICONS[name],
    t(name),
    closing(() => use(game, name)),
  ];

  const entries: Record<MenuItem, MenuEntry> = $derived({
    undo: aid('undo'),
    redo: aid('redo'),
    hint: aid('hint'),
    help: [icons.help, t('how-to-play'), turnTo('help')],
    share: [icons.share, t('share'), turnTo('share')],
    'other-ways': [icons.qr, sharing('send.other-ways'), turnTo('share')],
    paste: [icons.link, t('open-link'), turnTo('paste')],
    'paste-reply': [icons.link, sharing('paste.reply'), turnTo('paste')],
    review: [icons.analyse, t('review'), () => router.go({ screen: 'review', key })],
    resign: [icons.flag, t('resign'), turnTo('resign')],
  });
  // Resign stays last.
  const shown = $derived(
    menuItemsOf(game, steps)
      .map((item) => entries[item])
      .toSpliced(
        game.over ? Infinity : -1,
        0,
        ...added.map(([icon, label, run]): MenuEntry => [icon, label, closing(run)]),
      ),
  );
</script>

{#if page === 'share'}
  <ShareGame record={game.record} onsent={(record) => store.noteSent({ key, record })} {onclose} />
{:else if page === 'paste'}
  <OpenGame {onclose} />
{:else if page === 'help'}
  <HowToPlay game={game.record} {onclose} />
{:else if page === 'resign'}
  <Dialog title={t(game.you === undefined ? 'resign.who' : 'resign.title')} {onclose}>
    <p>{t('resign.text', { you: game.you !== undefined, opponent })}</p>
    {#snippet footer()}
      {#each game.here as player (player)}
        <button class="button primary" onclick={closing(() => game.resign(player))}>
          {player === game.you ? t('resign') : t('resign.player', { name: names[player] })}
        </button>
      {/each}
      <button class="button" data-initial-focus onclick={onclose}>{t('resign.keep')}</button>
    {/snippet}
  </Dialog>
{:else}
  <Dialog title={t('menu.title')} {onclose}>
    <p class="note">{describeRules(game.record.rules)}</p>
    <div class="items">
      {#each shown as [icon, label, onclick] (label)}
        <button class="button quiet" {onclick}><Icon path={icon} />{label}</button>
      {/each}
    </div>
    {#if game.here.length === 2}<SettingToggle
        setting="faceToFace"
        checked={seating.faceToFace}
      />{/if}
    <SettingToggle setting="sound" />
  </Dialog>
{/if}

<style>
  button {
    overflow-wrap: anywhere;
  }

  .items {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13rem), 1fr));
    padding-block: 0.25rem;
    border-block: 1px solid var(--raised);
  }

  .items button {
    --icon: 22px;
    justify-content: start;
    gap: 0.75rem;
    padding-inline: 0.25rem;
    text-align: start;
  }
</style>
