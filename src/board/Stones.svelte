<script lang="ts">
  import type { Layout, Point } from './layout';
  import type { Scene } from './scene';
  import { handPlace, stoneColour, stonePlaces } from './stone-places';

  const { scene, layout, ms }: { scene: Scene; layout: Layout; ms: number } = $props();

  const radius = $derived(layout.stoneRadius);
  const placers = $derived(layout.cells.map(({ bowl }, cell) => stonePlaces(bowl, radius, cell)));

  /** Indexed by stone, so that each keeps its element and a CSS transition carries it. */
  const stones = $derived.by(() => {
    const all: { transform: string; layer: number; held: boolean }[] = [];
    const put = (stone: number, { x, y }: Point, layer: number, held: boolean) => {
      const transform = `translate(${x - radius}px, ${y - radius}px) scale(${held ? 1.2 : 1})`;
      all[stone] = { transform, layer, held };
    };
    const { piles, hand } = scene;
    piles.forEach((pile, cell) =>
      pile.forEach((stone, nth) => put(stone, placers[cell]!(nth), nth, false)),
    );
    hand?.stones.forEach((stone, nth) =>
      put(stone, handPlace(layout.cells[hand.cell]!.bowl, radius, nth), 500 - nth, true),
    );
    return all;
  });
</script>

<div class="stones" style:--size="{2 * radius}px">
  {#each stones as { transform, layer, held }, stone (stone)}
    <div
      class={{ held }}
      style:transform
      style:z-index={layer}
      style:transition-duration={scene.moving?.includes(stone) ? `${ms}ms` : undefined}
      style:background-color={stoneColour(stone)}
    ></div>
  {/each}
</div>

<style>
  .stones {
    position: absolute;
    inset: 0;
    isolation: isolate;
    font-size: var(--size);
    pointer-events: none;
  }

  .stones div {
    position: absolute;
    width: 1em;
    height: 1em;
    border-radius: 50%;
    background-image:
      radial-gradient(circle at 33% 27%, #fff 0 4%, #fff7 14%, #fff0 36%),
      radial-gradient(circle at 66% 80%, #fff4, #fff0 30%),
      radial-gradient(circle at 42% 38%, #0000 38%, #1a0a0080 85%);
    box-shadow: 0.04em 0.09em 0.12em #1d0d02a0;
    transition: transform 0s ease-out;
  }

  .stones .held {
    box-shadow: 0.15em 0.5em 0.3em #1d0d0260;
    transition-timing-function: cubic-bezier(0.3, 0.1, 0.6, 0.9);
  }
</style>
