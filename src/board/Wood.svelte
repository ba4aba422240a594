<script lang="ts">
  import Emblem, { colourOf, type Emblems } from './Emblem.svelte';
  import type { Layout } from './layout';

  /** `emblems` are by seat. */
  const { layout, emblems }: { layout: Layout; emblems: Emblems } = $props();
  const { width, height, upright } = $derived(layout);
</script>

<!-- All that never changes during a game, in a layer of its own so that it is painted once. -->
<div class="wood">
  <div
    class={['grain', { upright }]}
    style:width="{upright ? height : width}px"
    style:height="{upright ? width : height}px"
  ></div>
  {#each layout.cells as { bowl, arrow, near, spareLane }, cell (cell)}
    {const emblem = $derived(emblems[cell < layout.cells.length / 2 ? 0 : 1])}
    <div
      class="bowl"
      style:left="{bowl.x}px"
      style:top="{bowl.y}px"
      style:width="{bowl.width}px"
      style:height="{bowl.height}px"
      style:--own={colourOf(emblem)}
    >
      <Emblem name={emblem} carved />
    </div>
    {#if !spareLane}
      <div
        class="arrow"
        style:left="{arrow.x}px"
        style:top="{arrow.y}px"
        style:rotate="{(upright ? 90 : layout.clockwise ? 180 : 0) + (near ? 0 : 180)}deg"
        style:--own={colourOf(emblem)}
      ></div>
    {/if}
  {/each}
</div>

<style>
  .wood {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: inherit;
    background: var(--wood) linear-gradient(150deg, #fff3, #fff0 45%, #0001);
    box-shadow:
      0 0.07em 0 var(--edge),
      0 0.2em 0.3em #0006;
    will-change: transform;
  }

  .wood::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    box-shadow:
      inset 0 2px 1px var(--gleam),
      inset 0 -0.03em 0.08em #0004;
  }

  .grain {
    background: url('./grain.svg') 0 0 / 100% 100%;
    opacity: var(--grain);
  }

  .upright {
    transform: rotate(90deg) translateY(-100%);
    transform-origin: 0 0;
  }

  .bowl,
  .arrow {
    position: absolute;
    translate: -50% -50%;
  }

  .bowl {
    --emblem: 0.5em;
    display: grid;
    place-items: center;
    border-radius: 999px;
    background: var(--hollow);
    color: var(--carving);
    box-shadow:
      inset 0 0.07em 0.1em #120801b0,
      0 0 0 max(3px, 0.034em) var(--own),
      0 1.5px 0.5px max(3px, 0.034em) var(--gleam);
  }

  .arrow {
    width: clamp(11px, 0.18em, 24px);
    aspect-ratio: 1;
    background: var(--own);
    clip-path: polygon(10% 0, 100% 50%, 10% 100%, 35% 50%);
  }
</style>
