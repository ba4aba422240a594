<script lang="ts">
  import type { Layout } from './layout';

  const { layout }: { layout: Layout } = $props();
  const { width, height, upright } = $derived(layout);
</script>

<!-- All that never changes during a game, in a layer of its own so that it is painted once. -->
<div class="wood">
  <div
    class={['grain', { upright }]}
    style:width="{upright ? height : width}px"
    style:height="{upright ? width : height}px"
  ></div>
  {#each layout.cells as { bowl }, cell (cell)}
    <div
      class="bowl"
      style:left="{bowl.x}px"
      style:top="{bowl.y}px"
      style:width="{bowl.width}px"
      style:height="{bowl.height}px"
    ></div>
  {/each}
</div>

<style>
  .wood {
    position: absolute;
    inset: 0;
    contain: strict;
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

  .bowl {
    position: absolute;
    translate: -50% -50%;
    border-radius: 999px;
    background: var(--hollow);
    box-shadow:
      inset 0 0.07em 0.1em #120801a0,
      0 -1px 1px #0003,
      0 1.5px 0.5px var(--gleam);
  }
</style>
