<script lang="ts">
  import type { Layout } from './layout';
  import type { Scene } from './scene';
  import { StonePainter } from './stone-painter';

  const { scene, layout, ms }: { scene: Scene; layout: Layout; ms: number } = $props();

  function paint(root: HTMLElement) {
    const painter = new StonePainter(root, layout);
    $effect(() => painter.show(scene, ms));
  }
</script>

<div class="stones" style:font-size="{2 * layout.stoneRadius}px" {@attach paint}></div>

<style>
  .stones {
    position: absolute;
    inset: 0;
    contain: layout size;
    pointer-events: none;
  }

  .stones :global(div) {
    position: absolute;
  }

  /* A stone that lands costs the layout and painting of its own pile only. */
  .stones > :global(div) {
    top: 0;
    left: 0;
    contain: layout size;
    will-change: transform;
  }

  .stones :global(.stone) {
    width: 1em;
    height: 1em;
    margin: -0.5em;
    box-shadow: 0.04em 0.09em 0.12em #1d0d02a0;
  }

  .stones :global(.hand) {
    font-size: 1.25em;
    transition: transform cubic-bezier(0.3, 0.1, 0.6, 0.9);
  }

  /* The cup that holds them, with its shadow far below. */
  .stones :global(.hand::before) {
    content: '';
    position: absolute;
    inset: -1.9em;
    border: 2px solid var(--chalk);
    border-radius: 50%;
    background: radial-gradient(#f3dcaef0, #fff6dcd0);
    box-shadow: 0.35em 0.8em 0.6em #1d0d0280;
  }
</style>
