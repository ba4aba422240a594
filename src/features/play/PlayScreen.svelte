<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { t } from 'words:core';
  import HomeLink from '../../app/controls/HomeLink.svelte';
  import IconButton from '../../app/controls/IconButton.svelte';
  import * as icons from '../../app/controls/icons';
  import Lazy from '../../app/controls/Lazy.svelte';
  import { getServices } from '../../app/services';
  import SwapButton from '../../board/SwapButton.svelte';
  import { seatingOf, type BoardOptions, type Seating } from '../../board/table-options';
  import Table from '../../board/Table.svelte';
  import { matchAfter } from '../../game/match';
  import { opponentOf } from '../../game/player';
  import type { Seat } from '../../game/position';
  import { SWAP, type Choice } from '../../game/timeline';
  import { keepAwake } from '../../platform/screen';
  import { namesOf } from '../../words/game';
  import { refusalAtAGlance } from '../../words/glance';
  import type { Additions } from './additions';
  import { captionOf, hintMarksOf } from './caption';
  import { AID_ICONS, canUse, stepsOf, use } from './controls';
  import type { GameInPlay } from './game-in-play.svelte';

  const { game, added = {} }: { game: GameInPlay; added?: Additions } = $props();
  const { preferences, people } = getServices();

  type DialogName = 'menu' | 'share';
  /** A dialog is about one game, so it is open only until that ends or another comes. */
  const subject = $derived(game.key + game.over);
  let chosen = $state.raw<{ subject: string; dialog: DialogName }>();
  const choose = (dialog: DialogName) => (chosen = { subject, dialog });
  const share = () => choose('share');
  const dialog = $derived(chosen?.subject === subject ? chosen.dialog : null);

  const { record, you, reaction } = $derived(game);
  const ended = $derived(game.state === 'over');
  const voice = $derived({ names: namesOf(record, people, you), you });
  const seating: Seating = $derived({
    ...seatingOf(record, people, voice),
    faceToFace: game.here.length === 2 && (preferences.choices.faceToFace ?? !!record.clock),
    mood: reaction?.mood,
    match: record.match && ended ? matchAfter(record, game.outcome) : record.match,
  });
  const board: BoardOptions = $derived({
    state: game.state,
    playable: game.controller === 'here',
    numbered: !!game.hint && game.hint !== 'thinking',
    marks: hintMarksOf(game),
    winner: game.here.find((player) => ended && player === game.outcome.winner),
    live: added.live,
    onplay: play,
  });

  const shownSteps = $derived(added.steps ?? stepsOf(game));
  const caption = $derived(captionOf(game, voice));
  const swapsAtFarEnd = $derived(seating.faceToFace && game.mover !== record.near);

  function play(choice: Choice, seat?: Seat) {
    const made = game.play(choice, seat);
    if (!made.ok) return refusalAtAGlance(made, voice, game.mover);
  }

  const inPlay = $derived(!game.over);
  $effect(() => (inPlay ? keepAwake() : undefined));

  // Play, Rematch, Redo and the like go away when pressed, and then the board takes the focus.
  const controls = $derived([game.key, ended, game.awaits, shownSteps].join());
  const cameByButton = document.activeElement?.matches('button');
  let shownControls = cameByButton ? '' : untrack(() => controls);
  $effect(() => {
    if (controls === shownControls) return;
    shownControls = controls;
    void tick().then(() => {
      if (!document.activeElement?.matches('body, main')) return;
      document
        .querySelector<HTMLElement>('[data-cell][tabindex="0"]')
        ?.focus({ preventScroll: true });
    });
  });
</script>

<h1 class="visually-hidden">{t('play.title')}</h1>

{#snippet back()}<HomeLink />{/snippet}

{#snippet menu()}
  <IconButton icon={icons.more} label={t('menu')} quiet onclick={() => choose('menu')} />
{/snippet}

{#snippet swap()}<SwapButton {seating} player={game.mover} onclick={() => play(SWAP)} />{/snippet}

{#snippet farSteps()}
  {#if record.clock}{@render added.own?.({ player: opponentOf(record.near), share })}{/if}
  {#if swapsAtFarEnd && shownSteps.includes('swap')}{@render swap()}{/if}
{/snippet}

{#snippet steps()}
  {#each shownSteps as step (step)}
    {#if step === 'swap'}
      {#if !swapsAtFarEnd}{@render swap()}{/if}
    {:else if step === 'own'}
      {@render added.own?.({ player: record.near, share })}
    {:else}
      <IconButton
        icon={AID_ICONS[step]}
        label={t(step)}
        disabled={!canUse(game, step)}
        onclick={() => use(game, step)}
      />
    {/if}
  {/each}
{/snippet}

{#snippet result()}
  {#key game.key + record.kind}
    <Lazy load={() => import('./ResultCard.svelte')}>
      {#snippet children(ResultCard)}
        <ResultCard {game} {seating} onblocked={share} />
      {/snippet}
    </Lazy>
  {/key}
{/snippet}

<Table
  playback={game.playback}
  {seating}
  {board}
  caption={added.caption?.(caption, voice) ?? caption}
  slots={{
    back,
    menu,
    steps,
    farSteps,
    field: added.field,
    tools: added.tools,
    overlay: ended ? result : undefined,
  }}
/>

{#if dialog}
  <Lazy load={() => import('./GameMenu.svelte')}>
    {#snippet children(GameMenu)}
      <GameMenu
        {game}
        {seating}
        added={added.menu}
        steps={shownSteps}
        first={dialog!}
        onclose={() => (chosen = undefined)}
      />
    {/snippet}
  </Lazy>
{/if}
