<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { t } from 'words:core';
  import Action from '../../app/controls/Action.svelte';
  import HomeLink from '../../app/controls/HomeLink.svelte';
  import Icon from '../../app/controls/Icon.svelte';
  import * as icons from '../../app/controls/icons';
  import Lazy from '../../app/controls/Lazy.svelte';
  import { getServices } from '../../app/services';
  import { emblemsOf } from '../../board/Emblem.svelte';
  import Table from '../../board/Table.svelte';
  import { opponentOf } from '../../game/player';
  import type { Seat } from '../../game/position';
  import { matchAfter } from '../../game/match';
  import { isByLink, nameIn } from '../../game/record';
  import { canSwap, SWAP, type Choice } from '../../game/timeline';
  import { keepAwake } from '../../platform/screen';
  import { sentences } from '../../words/catalogue';
  import { about, describeGame, describeRefusal, describeSetup, namesOf } from '../../words/game';
  import type { GameInPlay } from './game-in-play.svelte';

  const { game }: { game: GameInPlay } = $props();
  const { preferences, people } = getServices();
  const { playback } = $derived(game);

  type DialogName = 'menu' | 'help' | 'share' | 'paste';
  /** A dialog is about one game, so it is open only until another comes. */
  let chosen = $state.raw<{ key: string; dialog: DialogName }>();
  const choose = (dialog: DialogName) => (chosen = { key: game.key, dialog });
  const onclose = () => (chosen = undefined);
  const dialog = $derived(chosen?.key === game.key ? chosen.dialog : null);

  const { record, you } = $derived(game);
  const names = $derived(namesOf(record, people, you));
  const ended = $derived(game.state === 'over');
  const maySwap = $derived(game.state === 'waiting' && canSwap(game.timeline));
  const faceToFace = $derived(game.here.length === 2 && preferences.values.faceToFace);

  const hint = $derived(game.hint === 'thinking' ? null : game.hint);
  const marks = $derived(
    hint && hint.choice !== SWAP
      ? { [hint.choice]: { badge: { text: t('hint'), points: true }, spoken: t('hint.spoken') } }
      : {},
  );

  const caption = $derived.by(() => {
    if (game.hint) return hint?.reason ?? t('hint.looking');
    const forfeit = playback.busy ? null : record.forfeit;
    const told = describeGame(playback.timeline, forfeit, { names, you });
    const friend = opponentOf(game.mover);
    if (game.greeting) {
      const { rules } = record;
      const invitation = {
        ...about({ names }, friend),
        named: nameIn(record, friend, people) !== null,
      };
      return sentences(t('told.invites', { ...invitation, rules: describeSetup(rules) }), told);
    }
    const awaitsLink = game.controller === 'link' && !playback.busy;
    return sentences(told, awaitsLink && t(game.awaits === 'send' ? 'told.send' : 'told.sent'));
  });

  function play(choice: Choice, seat?: Seat) {
    const made = game.play(choice, seat);
    if (!made.ok) return describeRefusal(made, { names, you }, game.mover);
  }

  const inPlay = $derived(!game.over);
  $effect(() => (inPlay ? keepAwake() : undefined));

  // Rematch, Redo and the like go away when pressed, and then the board takes the focus.
  const controls = $derived([game.key, game.canRedo, ended, maySwap, game.awaits].join());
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
    {#snippet children(LinkTurn)}<LinkTurn {game} onopen={choose} />{/snippet}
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
          {game}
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
  emblems={emblemsOf(record, people)}
  near={record.near}
  series={record.match && ended ? matchAfter(record, game.outcome) : record.match}
  winner={game.here.find((player) => ended && player === game.outcome.winner)}
  state={game.state}
  playable={game.controller === 'here'}
  casual={!hint}
  onplay={play}
  prompt={maySwap ? swap : isByLink(record) ? linkTurn : undefined}
  overlay={ended ? result : undefined}
>
  {#snippet corner()}
    {#if maySwap && game.greeting}
      {@render linkTurn()}
    {:else}
      <button class="button small quiet" onclick={() => choose('help')}>
        <Icon path={icons.help} />
        <span class={{ 'visually-hidden': record.match }}>{t('how-to-play')}</span>
      </button>
    {/if}
  {/snippet}

  {#snippet actions()}
    <HomeLink />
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
    <Action icon={icons.more} label={t('menu')} onclick={() => choose('menu')} />
  {/snippet}
</Table>

{#if dialog === 'menu' || dialog === 'share' || dialog === 'paste'}
  <Lazy load={() => import('./GameMenu.svelte')}>
    {#snippet children(GameMenu)}<GameMenu {game} first={dialog} {onclose} />{/snippet}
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
