<script lang="ts">
  import { onDestroy, type Snippet } from 'svelte';
  import { t } from 'words:core';
  import { getServices } from '../app/services';
  import type { Player } from '../game/player';
  import { otherSeat, pitOfCell, seatOfCell, SEATS, type Seat } from '../game/position';
  import type { Match } from '../game/record';
  import { playerAt, seatOf } from '../game/timeline';
  import { about, type Names } from '../words/game';
  import Board from './Board.svelte';
  import { cellViews, type PitMarks } from './cell-views';
  import type { Emblems } from './Emblem.svelte';
  import { Gestures } from './gestures.svelte';
  import Plate from './Plate.svelte';
  import type { BoardState, Playback } from './playback.svelte';

  interface Props {
    playback: Playback;
    names: Names;
    /** The player at the near edge. */
    near: Player;
    /** By default, what the board itself shows: sowing, over or waiting. */
    state?: BoardState;
    /** Gives why a move is refused, if it is. Without this, the board is only for looking at. */
    onplay?: (pit: number, seat: Seat) => string | void;
    /** Whether to ring the mover's pits. */
    playable?: boolean;
    /** Shown under the board, and announced whenever it changes. */
    caption: string;
    /** Makes the caption a coach's card, which shows how the learner is doing. */
    coach?: string;
    /** Who is spoken to as "you". */
    you?: Player;
    emblems?: Emblems;
    series?: Match | null;
    winner?: Player;
    /** Keeps the pits' numbers quiet. */
    casual?: boolean;
    /** Leaves out the plates and the caption. */
    bare?: boolean;
    /** By the mover's pit. */
    marks?: PitMarks;
    faceToFace?: boolean;
    /** Beside the far player's plate, beside the near one's, over the board, and below it. */
    corner?: Snippet;
    prompt?: Snippet;
    overlay?: Snippet;
    actions: Snippet;
  }

  const {
    playback,
    names,
    near,
    state: given,
    onplay,
    playable,
    caption,
    coach,
    you,
    emblems: chosen,
    series,
    winner,
    casual,
    bare,
    marks,
    faceToFace,
    corner,
    prompt,
    overlay,
    actions,
  }: Props = $props();
  const { preferences, notices, cue } = getServices();

  const emblems: Emblems = $derived(chosen ?? (near === 0 ? ['sun', 'moon'] : ['moon', 'sun']));
  const { cells, turn } = $derived(playback.timeline.position);
  const atRest = $derived(playback.timeline.over ? 'over' : 'waiting');
  const phase = $derived(given ?? (playback.busy ? 'sowing' : atRest));
  const nearSeat = $derived(seatOf(playback.timeline, near));
  const views = $derived(
    cellViews(playback.timeline, {
      names,
      marks: marks ?? {},
      playable: (playable ?? !!onplay) && phase === 'waiting',
      previews: preferences.values.preview,
    }),
  );

  const [south, north] = $derived(SEATS.map((seat) => emblems[playerAt(playback.timeline, seat)]));
  const bySeat: Emblems = $derived([south!, north!]);
  const facingFar = $derived(faceToFace && turn !== nearSeat && phase !== 'over');

  const gestures = new Gestures({
    canPreview: (cell) => !!views[cell]?.preview,
    tap(cell) {
      if (phase === 'sowing') return playback.skip();
      const refusal = cell !== null && onplay?.(pitOfCell(cells, cell), seatOfCell(cells, cell));
      if (!refusal) return;
      cue('refuse');
      // Whoever owns the pit is most likely the one who tapped it.
      notices.pop(refusal, {
        problem: true,
        upsideDown: !!faceToFace && seatOfCell(cells, cell!) !== nearSeat,
      });
    },
  });
  // Stones must not go on falling, and clicking, on a board that is no longer shown.
  onDestroy(() => playback.skip());
</script>

{#snippet plate(seat: Seat)}
  {const player = $derived(playerAt(playback.timeline, seat))}
  {const active = $derived(seat === turn && phase !== 'over')}
  <Plate
    text={active ? t('plate.turn', about({ names, you }, player)) : names[player]}
    emblem={emblems[player]}
    {active}
    tally={series
      ? { wins: series.wins[player], needed: series.bestOf && Math.ceil(series.bestOf / 2) }
      : undefined}
  />
{/snippet}

<div class={['table', { bare, faceToFace }]}>
  {#if faceToFace}<div class="caption far-caption" aria-hidden="true"><p>{caption}</p></div>{/if}
  <div class="edge far">
    {@render plate(otherSeat(nearSeat))}
    {#if facingFar && prompt}{@render prompt()}{:else}<div class="corner">
        {@render corner?.()}
      </div>{/if}
  </div>
  <div class="board">
    <Board
      scene={playback.scene}
      ms={playback.ms}
      pits={playback.timeline.rules.pits}
      {views}
      near={nearSeat}
      {turn}
      state={phase}
      {gestures}
      faceToFace={!!faceToFace}
      clockwise={preferences.values.clockwise}
      numberKeys={preferences.values.numberKeys}
      emblems={bySeat}
      sun={bySeat[1] === 'sun' ? 1 : 0}
      numbered={!casual}
      winner={winner === undefined ? winner : seatOf(playback.timeline, winner)}
      {overlay}
    />
  </div>
  <div class="edge near">
    {@render plate(nearSeat)}{#if !facingFar}{@render prompt?.()}{/if}
  </div>
  <div class={['caption', coach && ['coach', coach]]}><p role="status">{caption}</p></div>
  <div class="actions">{@render actions()}</div>
</div>

<style>
  .table {
    display: grid;
    flex: 1;
    grid-template:
      'far' auto 'board' minmax(12.5rem, 1fr)
      'near' auto 'caption' auto 'actions' auto / minmax(0, 1fr);
    gap: clamp(2px, 1.6vh - 7px, 10px) 0.75rem;
    width: 100%;
    min-width: 0;
    max-width: 45rem;
    margin: 0 auto;
    padding: 2px clamp(8px, 3vw, 2rem) clamp(4px, 1.2vh, 1rem);
    /* Each plate stays by its own store, whichever way the words run. */
    direction: ltr;
  }

  :global([dir='rtl']) :is(.board, .caption, .actions, .edge > :global(*)) {
    direction: rtl;
  }

  .board {
    position: relative;
    grid-area: board;
    margin-bottom: clamp(3px, 0.7vh, 8px);
  }

  /* Above the board's shadow. */
  .edge,
  .caption,
  .actions {
    position: relative;
  }

  .edge {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    min-width: 0;
    min-height: 32px;
    user-select: none;
  }

  .corner,
  .edge > :global(.button) {
    flex: none;
    min-width: min-content;
    max-width: 55%;
  }

  .far {
    grid-area: far;
    flex-direction: row-reverse;
  }

  .near {
    grid-area: near;
  }

  /* Two lines are always set aside, so that the board does not jump as the words change. */
  .caption {
    display: grid;
    grid-area: caption;
    align-items: center;
    min-height: 2.5em;
    font-size: clamp(0.8125rem, 1.75vmax, 1.0625rem);
    line-height: 1.25;
    text-align: center;
  }

  .caption p {
    min-width: 0;
  }

  .bare :is(.edge, .caption) {
    display: none;
  }

  .faceToFace {
    grid-template:
      'told' auto 'far' auto 'board' minmax(12.5rem, 1fr)
      'near' auto 'caption' auto 'actions' auto / minmax(0, 1fr);
  }

  .far-caption {
    grid-area: told;
  }

  /* Whatever is the far player's is turned to face them. */
  .far-caption,
  .faceToFace .far > :global(:not(.corner)) {
    rotate: 180deg;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    grid-area: actions;
    justify-content: center;
    gap: clamp(4px, 1vw, 0.5rem);
  }

  :not(.bare) > .actions {
    padding-inline: max(0px, 50% - 20.5rem);
  }

  @media (orientation: landscape) {
    .table {
      grid-template:
        'far far' auto 'board board' minmax(200px, 1fr)
        'caption near' auto 'actions actions' auto / minmax(0, 1fr) fit-content(60%);
      max-width: 82rem;
      max-height: 54rem;
      margin: auto;
      height: 100%;
    }

    .bare .actions {
      grid-column: 1 / -1;
    }

    .far {
      flex-direction: row;
    }

    .near {
      flex-direction: row-reverse;
    }

    .caption {
      text-align: start;
    }

    .faceToFace {
      grid-template:
        'far told told' auto 'board board board' minmax(200px, 1fr)
        'caption caption near' auto 'actions actions actions' auto / fit-content(45%) minmax(0, 1fr)
        fit-content(45%);
    }
  }

  @media (orientation: landscape) and (max-height: 30rem) {
    .table {
      grid-template:
        'far caption caption' auto 'board board board' minmax(170px, 1fr)
        'actions actions near' auto / fit-content(50%) minmax(0, 1fr) fit-content(45%);
    }

    .faceToFace {
      grid-template:
        'far told told' auto 'board board board' minmax(140px, 1fr)
        'caption caption near' auto 'actions actions actions' auto /
        fit-content(55%) minmax(0, 1fr) fit-content(38%);
    }

    .far,
    .near,
    .actions {
      justify-content: flex-start;
    }

    .edge > :global(.button) {
      max-width: 50%;
      padding-inline: 0.4rem;
      line-height: 1;
    }

    .caption:not(.coach) {
      align-items: center;
      max-height: 2.5em;
      overflow: hidden;
    }

    /* In one rule, the minifier would drop the plain value that older browsers need. */
    @supports (align-items: safe center) {
      .caption:not(.coach) {
        align-items: safe center;
      }
    }
  }
</style>
