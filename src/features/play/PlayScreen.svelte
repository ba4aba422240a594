<script lang="ts">
  import { t } from 'words:core';
  import Action from '../../app/controls/Action.svelte';
  import Icon from '../../app/controls/Icon.svelte';
  import Lazy from '../../app/controls/Lazy.svelte';
  import { getServices } from '../../app/services';
  import Table from '../../board/Table.svelte';
  import type { Seat } from '../../game/position';
  import { canSwap, SWAP, type Choice } from '../../game/timeline';
  import { keepAwake } from '../../platform/screen';
  import { sentences } from '../../words/catalogue';
  import { describeGame, describeRefusal, namesOf } from '../../words/game';
  import { getGameInPlay } from './game-store.svelte';
  import NewGameDialog from './NewGameDialog.svelte';

  const { notices, preferences } = getServices();
  const game = getGameInPlay();
  const { playback } = game;

  type DialogName = 'new' | 'menu' | 'help' | 'share' | 'none';
  /** A dialog is about one game, so what was chosen holds only until another comes. */
  let chosen = $state.raw<{ key: string; dialog: DialogName }>();
  const choose = (dialog: DialogName) => (chosen = { key: game.key, dialog });
  const onclose = () => choose('none');
  // An empty board offers a new game, unless that would hide the reason that a link was refused.
  const offered = $derived(game.blank && !notices.banners.link?.problem ? 'new' : 'none');
  const dialog = $derived(chosen?.key === game.key ? chosen.dialog : offered);

  const names = $derived(namesOf(game.record));
  const mustSend = $derived(
    game.record.remote && game.state !== 'sowing' && game.controller !== 'here',
  );

  const hint = $derived(game.hint === 'thinking' ? null : game.hint);
  const marks = $derived(
    hint && hint.choice !== SWAP
      ? { [hint.choice]: { badge: { text: t('hint') }, spoken: t('hint.spoken') } }
      : {},
  );

  const caption = $derived.by(() => {
    if (game.hint) return hint?.reason ?? t('hint.looking');
    const resigned = playback.busy ? null : game.record.resigned;
    const told = describeGame(playback.timeline, resigned, names);
    return sentences(told, mustSend && !game.over && t('told.send'));
  });

  const STATUS = { here: 'your-move', computer: 'thinking', link: 'to-move' } as const;

  function play(choice: Choice, seat?: Seat) {
    const made = game.play(choice, seat);
    if (!made.ok) return describeRefusal(made, names[game.mover]);
  }

  const inPlay = $derived(!game.blank && !game.over);
  $effect(() => (inPlay ? keepAwake() : undefined));
</script>

<h1 class="visually-hidden">{t('play.title')}</h1>

<Table
  {playback}
  {names}
  {caption}
  {marks}
  status={t(`status.${STATUS[game.controller ?? 'here']}`)}
  details={game.record.players.map(({ level }) => (level ? t('status.level', { level }) : null))}
  near={game.record.near}
  state={game.state}
  playable={game.controller === 'here'}
  onplay={play}
  faceToFace={game.here.length === 2 && preferences.values.faceToFace}
>
  {#snippet corner()}
    <button class="button small quiet" onclick={() => choose('help')}>
      <Icon name="help" /> <span>{t('how-to-play')}</span>
    </button>
  {/snippet}

  {#snippet prompt()}
    {#if mustSend}
      <button class="button small primary" onclick={() => choose('share')}>
        <Icon name="share" />
        {t('send')}
      </button>
    {:else if game.state === 'waiting' && canSwap(game.timeline)}
      <button class="button small primary" onclick={() => play(SWAP)}>
        <Icon name="swap" />
        {t('swap')}
      </button>
    {/if}
  {/snippet}

  {#snippet overlay()}
    {#if game.state === 'over'}<Lazy
        load={() => import('./ResultCard.svelte')}
        props={{ names }}
      />{/if}
  {/snippet}

  {#snippet actions()}
    <Action icon="undo" label={t('undo')} disabled={!game.canUndo} onclick={() => game.undo()} />
    <Action icon="redo" label={t('redo')} disabled={!game.canRedo} onclick={() => game.redo()} />
    <Action
      icon="hint"
      label={t('hint')}
      disabled={game.controller !== 'here'}
      onclick={() => game.askForHint()}
    />
    <Action icon="plus" label={t('new-game')} onclick={() => choose('new')} />
    <Action icon="more" label={t('menu')} onclick={() => choose('menu')} />
  {/snippet}
</Table>

{#if dialog === 'new'}
  <NewGameDialog {onclose} />
{:else if dialog === 'menu' || dialog === 'share'}
  <Lazy load={() => import('./GameMenu.svelte')} props={{ first: dialog, onclose }} />
{:else if dialog === 'help'}
  <Lazy load={() => import('./HowToPlay.svelte')} props={{ game: game.record, onclose }} />
{/if}

<style>
  /* The far player's name needs the room more. */
  @media (max-width: 22.5rem) {
    span {
      position: absolute;
      scale: 0;
    }
  }
</style>
