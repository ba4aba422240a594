<script lang="ts">
  import { on } from 'svelte/events';
  import { t } from 'words:core';
  import { cellOf, isStore, pitCount, pitOfCell, seatOfCell, type Seat } from '../game/position';
  import { isShortcut } from '../platform/screen';
  import type { Badge, CellView } from './cell-views';
  import Cell from './Cell.svelte';
  import type { Gestures } from './gestures.svelte';
  import { layBoard, neighbour } from './layout';
  import type { BoardState } from './playback.svelte';
  import type { Scene } from './scene';
  import Stones from './Stones.svelte';
  import Wood from './Wood.svelte';

  interface Props {
    scene: Scene;
    /** How long stones take to reach their places in `scene`. */
    ms: number;
    views: readonly CellView[];
    near: Seat;
    turn: Seat;
    state: BoardState;
    gestures: Gestures;
    faceToFace: boolean;
    numberKeys: boolean;
  }

  const {
    scene,
    ms,
    views,
    near,
    turn,
    state: phase,
    gestures,
    faceToFace,
    numberKeys,
  }: Props = $props();

  let width = $state(0);
  let height = $state(0);
  let board: HTMLElement;

  const counts = $derived(scene.piles.map((pile) => pile.length));
  const pits = $derived(pitCount(counts));
  const layout = $derived(layBoard(width || 640, height || 280, pits, near));
  const preview = $derived(
    gestures.pointed === null ? undefined : views[gestures.pointed]?.preview,
  );

  function ringOf(cell: number) {
    if (scene.spotlight?.cells.includes(cell)) return 'spotlight';
    if (preview?.landing === cell) return 'landing';
    if (gestures.pressed === cell && views[cell]?.playable) return 'source';
    return preview && gestures.pointed === cell ? 'source' : null;
  }

  function badgeOf(cell: number): Badge | undefined {
    if (scene.spotlight?.cells[0] === cell) return { text: t(scene.spotlight.label) };
    if (preview?.landing === cell && preview.badge) return { text: preview.badge };
    return views[cell]?.badge;
  }

  function playByNumber(event: KeyboardEvent) {
    if (!numberKeys || event.repeat || !/^[1-8]$/.test(event.key) || !isShortcut(event)) return;
    // A number past the last pit stands for the store, which is refused with the reason.
    gestures.tap(cellOf(counts, turn, Math.min(Number(event.key) - 1, pits)), event.timeStamp);
  }

  function moveFocus(event: KeyboardEvent) {
    // A held Enter would otherwise play on and on.
    if (event.repeat && event.key === 'Enter') event.preventDefault();
    const from = Number((event.target as HTMLElement).dataset.cell);
    const pitCells = [...counts.keys()].filter((cell) => !isStore(counts, cell));
    const to = neighbour(layout, pitCells, from, event.key);
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    board.querySelector<HTMLElement>(`[data-cell="${to}"]`)?.focus();
  }
</script>

<svelte:window onkeydown={playByNumber} />

<div class="space" bind:clientWidth={width} bind:clientHeight={height}>
  <div
    bind:this={board}
    class={['board', { upright: layout.upright }]}
    role="group"
    aria-label={t('board')}
    data-board
    data-turn={turn}
    data-state={phase}
    style:width="{layout.width}px"
    style:height="{layout.height}px"
    style:font-size="{layout.pitch}px"
    {@attach gestures.listen}
    {@attach (element) => on(element, 'keydown', moveFocus)}
  >
    <Wood {layout} />
    {#if phase !== 'over'}
      <div class={['turn', { near: turn === near }]}></div>
    {/if}
    {#key pits}
      {#each layout.cells as cellLayout, cell (cell)}
        <Cell
          {cell}
          number={isStore(counts, cell) ? null : pitOfCell(counts, cell) + 1}
          count={counts[cell]!}
          view={views[cell]!}
          layout={cellLayout}
          tabStop={seatOfCell(counts, cell) === turn}
          ring={ringOf(cell)}
          upsideDown={faceToFace && !cellLayout.near}
        />
      {/each}
    {/key}
    <Stones {scene} {layout} {ms} />
    {#each layout.cells as { bowl }, cell (cell)}
      {const badge = $derived(badgeOf(cell))}
      {#if badge}
        <span
          class={[
            'badge',
            badge.value && ['value', badge.value.proven ? 'proven' : 'estimate'],
            { best: badge.value?.best, upsideDown: faceToFace && turn !== near },
          ]}
          aria-hidden="true"
          style:left="{bowl.x}px"
          style:top="{bowl.y}px"
        >
          {badge.text}
        </span>
      {/if}
    {/each}
  </div>
</div>

<style>
  .space {
    position: absolute;
    inset: 0;
  }

  /* The font size is the pitch, so every length in em scales with the board. */
  .board {
    position: absolute;
    inset: 0;
    margin: auto;
    border-radius: 0.5em;
    isolation: isolate;
    forced-color-adjust: none;
    touch-action: manipulation;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }

  /* A lit inlay along the edge of the player to move. */
  .turn {
    --thick: max(4px, 0.04em);
    --edge: max(2px, 0.025em);
    position: absolute;
    inset: var(--edge) 1.1em auto;
    height: var(--thick);
    border-radius: 9px;
    background: var(--marker);
    box-shadow: 0 0 0 1px #fff6dc90;
  }

  .turn.near {
    inset: auto 1.1em var(--edge);
  }

  .upright .turn {
    inset: 1.1em var(--edge) 1.1em auto;
    width: var(--thick);
    height: auto;
  }

  .upright .turn.near {
    inset: 1.1em auto 1.1em var(--edge);
  }

  .badge {
    position: absolute;
    translate: -50% -50%;
    padding: 0.1em 0.6em;
    border-radius: 1em;
    font-size: clamp(13px, 0.16em, 20px);
    font-weight: 700;
    white-space: nowrap;
    box-shadow: 0 2px 6px #0006;
    pointer-events: none;
  }

  .badge:not(.value) {
    border: 1.5px solid var(--chalk);
    background: var(--marker);
    color: #fff;
  }

  .badge.value {
    padding-inline: 0.3em;
  }

  /* Longer than a proven value, and it must not cover its neighbours on a small board. */
  .badge.estimate {
    padding-inline: 0.15em;
    font-size: clamp(10.5px, 0.2em, 18px);
    letter-spacing: -0.04em;
  }

  .best {
    outline: 3px solid #ffd34e;
    font-size: clamp(14px, 0.19em, 24px);
  }

  .upsideDown {
    rotate: 180deg;
  }
</style>
