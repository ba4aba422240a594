<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { t } from 'words:core';
  import { cellOf, isStore, pitOfCell, seatOfCell, storeOf, type Seat } from '../game/position';
  import { isShortcut } from '../platform/screen';
  import Arrows from './Arrows.svelte';
  import type { Badge, CellView } from './cell-views';
  import Cell from './Cell.svelte';
  import type { Emblems } from './Emblem.svelte';
  import type { Gestures } from './gestures.svelte';
  import { layBoard, neighbour } from './layout';
  import { numberOfKey } from './number-key';
  import type { BoardState } from './playback.svelte';
  import type { Scene } from './scene';
  import Stones from './Stones.svelte';
  import Wood from './Wood.svelte';

  interface Props {
    scene: Scene;
    /** How long stones take to reach their places in `scene`. */
    ms: number;
    pits: number;
    views: readonly CellView[];
    near: Seat;
    turn: Seat;
    state: BoardState;
    gestures: Gestures;
    faceToFace: boolean;
    clockwise: boolean;
    numberKeys: boolean;
    /** By seat. */
    emblems: Emblems;
    /** The seat that has the first of the two colours. */
    sun: Seat;
    /** Whether to show the pits' numbers, which otherwise come only with the keyboard's focus. */
    numbered: boolean;
    /** The seat whose store is alight. */
    winner?: Seat;
    cursor?: number;
    live?: 'on' | 'off';
    /** Lies over the pits, and leaves both stores in view. */
    overlay?: Snippet;
  }

  const {
    scene,
    ms,
    pits,
    views,
    near,
    turn,
    state: phase,
    gestures,
    faceToFace,
    clockwise,
    numberKeys,
    emblems,
    sun,
    numbered,
    winner,
    cursor,
    live,
    overlay,
  }: Props = $props();

  let width = $state(0);
  let height = $state(0);
  let board: HTMLElement;

  const counts = $derived(scene.piles.map((pile) => pile.length));
  const spotlight = $derived(scene.spotlight);
  // A new layout draws every stone afresh, so the shape is held apart from what changes in a move.
  const [pitsInRow, nearSeat, mirrored] = $derived([pits, near, clockwise] as const);
  const cells = $derived([...Array(2 * pitsInRow + 2).keys()]);
  const layout = $derived(
    layBoard(width || 640, height || 280, pitsInRow, nearSeat, { clockwise: mirrored }),
  );
  const preview = $derived(
    phase === 'waiting' && gestures.pointed !== null ? views[gestures.pointed]?.preview : undefined,
  );
  const isPlayable = (cell: number) => phase === 'waiting' && !!views[cell]?.playable;

  function measure(space: HTMLElement) {
    const read = () => ([width, height] = [space.clientWidth, space.clientHeight]);
    const observer = new ResizeObserver(read);
    observer.observe(space);
    read();
    return () => observer.disconnect();
  }

  function ringOf(cell: number) {
    if (winner !== undefined && cell === storeOf(cells, winner)) return 'won';
    if (cell === cursor || spotlight?.cells.includes(cell)) return 'spotlight';
    if (preview?.landing === cell) return 'landing';
    if (isPlayable(cell) && views[cell]?.badge?.points) return 'spotlight';
    if (gestures.pressed === cell && isPlayable(cell)) return 'source';
    return preview && gestures.pointed === cell ? 'source' : null;
  }

  function badgeOf(cell: number): Badge | undefined {
    if (spotlight?.cells[0] === cell) return { text: t(spotlight.label) };
    if (preview?.landing === cell && preview.badge) return { text: preview.badge };
    return isPlayable(cell) ? views[cell]?.badge : undefined;
  }

  // At a swap the players keep their edges, so the board turns round between them.
  let shownNear = untrack(() => near);
  $effect(() => {
    const turned = [{ rotate: '180deg' }, { scale: 0.6 }, { rotate: '0deg' }];
    if (near !== shownNear && ms > 0)
      board.animate(turned, { duration: ms, easing: 'ease-in-out' });
    shownNear = near;
  });

  function playByNumber(event: KeyboardEvent) {
    const number = numberOfKey(event);
    if (!numberKeys || event.repeat || !(number >= 1 && number <= 8) || !isShortcut(event)) return;
    // A number past the last pit stands for the store, which is refused with the reason.
    gestures.tap(cellOf(counts, turn, Math.min(number - 1, pits)), event.timeStamp);
  }

  function moveFocus(event: KeyboardEvent) {
    // A held Enter would otherwise play on and on.
    if (event.repeat && event.key === 'Enter') event.preventDefault();
    const from = Number((event.target as HTMLElement).dataset.cell);
    const pitCells = cells.filter((cell) => !isStore(cells, cell));
    const to = neighbour(layout, pitCells, from, event.key);
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    board.querySelector<HTMLElement>(`[data-cell="${to}"]`)?.focus();
  }
</script>

<svelte:window onkeydown={playByNumber} />

<div class="space" {@attach measure}>
  <div
    bind:this={board}
    class={['board', { upright: layout.upright, stacked: layout.stacked }]}
    role="group"
    aria-label={t('board')}
    data-board
    data-live={live}
    data-turn={turn}
    data-state={phase}
    style:width="{layout.width}px"
    style:height="{layout.height}px"
    style:font-size="{layout.pitch}px"
    {@attach gestures.listen}
    {@attach (element) => on(element, 'keydown', moveFocus)}
  >
    <Wood {layout} />
    <Arrows {layout} {sun} mover={phase === 'over' ? null : turn} />
    {#key pits}
      {#each layout.cells as cellLayout, cell (cell)}
        <!-- Held apart, so that a falling stone redraws its own cell and no other. -->
        {const count = $derived(counts[cell]!)}
        <Cell
          {cell}
          number={isStore(cells, cell) ? null : pitOfCell(cells, cell) + 1}
          numbered={numbered || gestures.byKeyboard}
          {count}
          view={views[cell]!}
          playable={isPlayable(cell)}
          layout={cellLayout}
          tabStop={seatOfCell(cells, cell) === turn}
          ring={ringOf(cell)}
          badge={badgeOf(cell)}
          emblem={emblems[seatOfCell(cells, cell)]}
          sun={seatOfCell(cells, cell) === sun}
          upsideDown={faceToFace && !cellLayout.near}
        />
      {/each}
    {/key}
    <Stones {scene} {layout} {ms} />
  </div>
  {#if overlay}
    {const between = $derived(`${pits * layout.pitch}px`)}
    <div
      class="overlay"
      style:width={layout.upright ? '100%' : between}
      style:height={layout.upright ? between : '100%'}
    >
      {@render overlay()}
    </div>
  {/if}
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
    direction: ltr;
    contain: layout size;
    forced-color-adjust: none;
    touch-action: manipulation;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }

  .overlay {
    position: absolute;
    inset: 0;
    margin: auto;
    pointer-events: none;
  }
</style>
