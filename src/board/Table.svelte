<script lang="ts">
  import { onDestroy, type Snippet } from 'svelte';
  import { getServices } from '../app/services';
  import { opponentOf, type Player } from '../game/player';
  import { pitOfCell, seatOfCell } from '../game/position';
  import { playerAt, playerToMove, seatOf, type Timeline } from '../game/timeline';
  import type { Caption } from '../words/game';
  import Board from './Board.svelte';
  import { cellViews, type CellView } from './cell-views';
  import { Gestures } from './gestures.svelte';
  import Plate from './Plate.svelte';
  import type { Playback } from './playback.svelte';
  import type { BoardOptions, Seating } from './table-options';
  import TableLayout, { type Slots } from './TableLayout.svelte';

  interface Props {
    playback: Playback;
    seating: Seating;
    board: BoardOptions;
    /** Shown by the near player's face, and announced whenever it changes. */
    caption: Caption;
    slots: Slots & {
      /** In the far player's place. */
      title?: Snippet;
      /** In the caption's place. */
      field?: Snippet;
      /** Over the pits. */
      overlay?: Snippet;
    };
  }

  const { playback, seating, board, caption, slots }: Props = $props();
  const { preferences, notices, cue } = getServices();

  const { timeline } = $derived(playback);
  const { near, emblems, faceToFace = false } = $derived(seating);
  const { cells, turn } = $derived(timeline.position);
  const atRest = $derived(timeline.over ? 'over' : 'waiting');
  const phase = $derived(board.state ?? (playback.busy ? 'sowing' : atRest));
  const mover = $derived(phase === 'over' ? null : playerToMove(timeline));
  const { marks, playable = true } = $derived(board);
  const { names } = $derived(seating.voice);
  let last: { timeline: Timeline; views: CellView[] } | undefined;
  // While a move is sown the cells keep their names, since rewriting them would hold up the tap.
  const views = $derived.by(() => {
    if (phase === 'sowing' && last?.timeline === timeline) return last.views;
    const options = {
      names,
      marks,
      playable: playable && phase === 'waiting',
      previews: preferences.values.preview,
    };
    return (last = { timeline, views: cellViews(timeline, options) }).views;
  });

  const refusal = $derived(notices.refusal);
  const said = $derived(caption.spoken ?? caption.shown);

  /** Face to face, both ends have the caption, unless it is for one player. */
  function captionAt(player: Player): Caption {
    if (!faceToFace) return player === near ? caption : { shown: caption.aboutFar ?? '' };
    return (caption.to ?? player) === player ? caption : { shown: '', spoken: said };
  }

  const gestures = new Gestures({
    canPreview: (cell) => phase === 'waiting' && !!views[cell]?.preview,
    tap(cell) {
      if (playback.busy) return playback.skip();
      if (cell === null) return;
      const seat = seatOfCell(cells, cell);
      // Whoever owns the pit is most likely the one who tapped it.
      const to = faceToFace ? playerAt(timeline, seat) : near;
      const why = board.onplay(pitOfCell(cells, cell), seat);
      if (!why) return;
      cue('refuse');
      notices.refuse({ ...(typeof why === 'string' ? { shown: why } : why), to });
    },
  });

  // Whatever is said next is newer than the refusal.
  $effect(() => {
    void [said, timeline];
    return () => (notices.refusal = null);
  });
  // Stones must not go on falling, and clicking, on a board that is no longer shown.
  onDestroy(() => playback.skip());
</script>

{#snippet plate(player: Player, field?: Snippet)}
  <Plate
    {seating}
    player={seating.speaker ?? player}
    isToMove={player === mover && !slots.title}
    caption={captionAt(player)}
    announces={player === near}
    refusal={refusal?.to === player ? refusal : undefined}
    {field}
  />
{/snippet}

<TableLayout {slots} {faceToFace} clockwise={preferences.values.clockwise} coach={caption.coach}>
  {#snippet farPlate()}
    {#if slots.title}{@render slots.title()}{:else}{@render plate(opponentOf(near))}{/if}
  {/snippet}
  <Board
    scene={playback.scene}
    ms={playback.ms}
    pits={playback.timeline.rules.pits}
    {views}
    near={seatOf(timeline, near)}
    {turn}
    state={phase}
    {gestures}
    {faceToFace}
    clockwise={preferences.values.clockwise}
    numberKeys={preferences.values.numberKeys}
    emblems={[emblems[playerAt(timeline, 0)], emblems[playerAt(timeline, 1)]]}
    sun={seatOf(timeline, seating.sun)}
    numbered={board.numbered}
    winner={board.winner === undefined ? undefined : seatOf(timeline, board.winner)}
    cursor={board.cursor}
    live={board.live}
    overlay={slots.overlay}
  />
  {#snippet nearPlate()}
    {@render plate(near, slots.field)}
  {/snippet}
</TableLayout>
