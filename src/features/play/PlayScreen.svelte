<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { t } from 'words:core';
  import Action from '../../app/controls/Action.svelte';
  import Icon from '../../app/controls/Icon.svelte';
  import * as icons from '../../app/controls/icons';
  import Lazy from '../../app/controls/Lazy.svelte';
  import { getServices } from '../../app/services';
  import { emblemsOf } from '../../board/Emblem.svelte';
  import Table from '../../board/Table.svelte';
  import { opponentOf } from '../../game/player';
  import type { Seat } from '../../game/position';
  import { seriesAfter } from '../../game/setup';
  import { canSwap, SWAP, type Choice } from '../../game/timeline';
  import { keepAwake } from '../../platform/screen';
  import { sentences } from '../../words/catalogue';
  import { about, describeGame, describeRefusal, describeSetup, namesOf } from '../../words/game';
  import { getGameInPlay } from './game-store.svelte';
  import Welcome from './Welcome.svelte';

  const { preferences } = getServices();
  const game = getGameInPlay();
  const { playback } = game;

  type DialogName = 'new' | 'invite' | 'menu' | 'help' | 'share' | 'paste';
  /** A dialog is about one game, so it is open only until another comes. */
  let chosen = $state.raw<{ key: string; dialog: DialogName }>();
  const choose = (dialog: DialogName) => (chosen = { key: game.key, dialog });
  const onclose = () => (chosen = undefined);
  const dialog = $derived(chosen?.key === game.key ? chosen.dialog : null);

  const { record, you } = $derived(game);
  const names = $derived(namesOf(record, you));
  const ended = $derived(game.state === 'over');
  const maySwap = $derived(game.state === 'waiting' && canSwap(game.timeline));
  const faceToFace = $derived(
    game.here.length === 2 && !game.blank && preferences.values.faceToFace,
  );

  const hint = $derived(game.hint === 'thinking' ? null : game.hint);
  const marks = $derived(
    hint && hint.choice !== SWAP
      ? { [hint.choice]: { badge: { text: t('hint'), points: true }, spoken: t('hint.spoken') } }
      : {},
  );

  const caption = $derived.by(() => {
    if (game.hint) return hint?.reason ?? t('hint.looking');
    const resigned = playback.busy ? null : game.record.resigned;
    const told = describeGame(playback.timeline, resigned, { names, you });
    const friend = opponentOf(record.near);
    if (game.greeting) {
      const { rules, players } = record;
      const invitation = { ...about({ names }, friend), named: players[friend].name !== null };
      return sentences(t('told.invites', { ...invitation, rules: describeSetup(rules) }), told);
    }
    const awaitsLink = game.controller === 'link' && !playback.busy;
    return sentences(told, awaitsLink && t(game.awaits === 'send' ? 'told.send' : 'told.sent'));
  });

  function play(choice: Choice, seat?: Seat) {
    const made = game.play(choice, seat);
    if (!made.ok) return describeRefusal(made, { names, you }, game.mover);
  }

  const inPlay = $derived(!game.blank && !game.over);
  $effect(() => (inPlay ? keepAwake() : undefined));

  // Rematch, Redo and the like go away when pressed, and then the board takes the focus.
  const controls = $derived(
    [game.key, game.blank, game.canRedo, ended, maySwap, game.awaits].join(),
  );
  let shownControls = untrack(() => controls);
  $effect(() => {
    if (controls === shownControls) return;
    shownControls = controls;
    void tick().then(() => {
      if (document.activeElement !== document.body) return;
      document
        .querySelector<HTMLElement>('[data-cell][tabindex="0"]')
        ?.focus({ preventScroll: true });
    });
  });
</script>

<h1 class="visually-hidden">{t('play.title')}</h1>

{#snippet linkTurn()}
  <Lazy load={() => import('./LinkTurn.svelte')}>
    {#snippet children(LinkTurn)}<LinkTurn onopen={choose} />{/snippet}
  </Lazy>
{/snippet}

{#snippet swap()}
  <button class="button small primary" onclick={() => play(SWAP)}>
    <Icon path={icons.swap} />
    {t('swap')}
  </button>
{/snippet}

{#snippet result()}
  {#key game.key + record.kind}<Lazy load={() => import('./ResultCard.svelte')}>
      {#snippet children(ResultCard)}<ResultCard
          voice={{ names, you }}
          {faceToFace}
          onshare={() => choose('share')}
        />{/snippet}
    </Lazy>{/key}
{/snippet}

<Table
  {playback}
  {names}
  {you}
  {caption}
  {marks}
  {faceToFace}
  emblems={emblemsOf(record)}
  near={record.near}
  series={record.series && ended ? seriesAfter(record, game.outcome) : record.series}
  winner={game.here.find((player) => ended && player === game.outcome.winner)}
  state={game.state}
  playable={game.controller === 'here'}
  casual={!hint}
  bare={game.blank}
  onplay={play}
  prompt={maySwap ? swap : record.remote ? linkTurn : undefined}
  overlay={ended ? result : undefined}
>
  {#snippet corner()}
    {#if maySwap && game.greeting}
      {@render linkTurn()}
    {:else}
      <button class="button small quiet" onclick={() => choose('help')}>
        <Icon path={icons.help} />
        <span class={{ 'visually-hidden': record.series }}>{t('how-to-play')}</span>
      </button>
    {/if}
  {/snippet}

  {#snippet actions()}
    {#if game.blank}
      <Welcome onmore={choose} />
    {:else}
      <Action
        icon={icons.undo}
        label={t('undo')}
        disabled={!game.canUndo}
        onclick={() => game.undo()}
      />
      {#if game.canRedo}<Action
          icon={icons.redo}
          label={t('redo')}
          onclick={() => game.redo()}
        />{/if}
      <Action
        icon={icons.hint}
        label={t('hint')}
        disabled={game.controller !== 'here'}
        onclick={() => game.askForHint()}
      />
      <Action icon={icons.plus} label={t('new-game')} onclick={() => choose('new')} />
      <Action icon={icons.more} label={t('menu')} onclick={() => choose('menu')} />
    {/if}
  {/snippet}
</Table>

{#if dialog === 'new' || dialog === 'invite'}
  <Lazy load={() => import('./NewGameDialog.svelte')}>
    {#snippet children(NewGameDialog)}<NewGameDialog
        invite={dialog === 'invite'}
        {onclose}
      />{/snippet}
  </Lazy>
{:else if dialog === 'menu' || dialog === 'share' || dialog === 'paste'}
  <Lazy load={() => import('./GameMenu.svelte')}>
    {#snippet children(GameMenu)}<GameMenu first={dialog} {onclose} />{/snippet}
  </Lazy>
{:else if dialog === 'help'}
  <Lazy load={() => import('./HowToPlay.svelte')}>
    {#snippet children(HowToPlay)}<HowToPlay game={record} {onclose} />{/snippet}
  </Lazy>
{/if}

<style>
  /* The far player's name needs the room more. */
  @media (max-width: 22.5rem), (max-height: 30rem) {
    span {
      position: absolute;
      scale: 0;
    }
  }
</style>
