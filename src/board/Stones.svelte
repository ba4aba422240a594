<script lang="ts">
  import { untrack } from 'svelte';
  import type { Layout, Point } from './layout';
  import type { Scene } from './scene';
  import { handPlace, stoneColour, stonePlaces } from './stone-places';

  const { scene, layout, ms }: { scene: Scene; layout: Layout; ms: number } = $props();

  /** How much larger a stone looks in the air. */
  const RAISED = 1.25;
  /** Any more would be hidden under these. */
  const MOST_HELD = 8;
  /** Any more in one beat simply appear, since each flight costs the browser a layer. */
  const MOST_FLIGHTS = { sowing: MOST_HELD, hurrying: 1, gathering: 12 };

  const radius = $derived(layout.stoneRadius);
  const placers = $derived(layout.cells.map(({ floor }, cell) => stonePlaces(floor, radius, cell)));
  const hover = $derived(scene.hand && layout.cells[scene.hand.cell]!.hover);

  /** The scene that stones are arriving from, and how many have flown since. */
  let previous: Scene | undefined;
  let flights = 0;
  $effect(() => {
    [previous, flights] = [scene, 0];
  });

  function cameFrom(stone: number): Point | undefined {
    const { hand, piles = [] } = previous ?? {};
    if (hand?.stones.includes(stone)) return layout.cells[hand.cell]!.hover;
    const cell = piles.findIndex((pile) => pile.includes(stone));
    return placers[cell]?.(piles[cell]!.indexOf(stone));
  }

  /** A stone's element is made where it comes to rest, and flies there from where it was. */
  const arrive = (stone: number, place: Point, held: boolean) => (element: HTMLElement) =>
    untrack(() => {
      const gathered = scene.spotlight !== undefined;
      const kind = gathered
        ? 'gathering'
        : previous?.hand &&
            scene.hand &&
            previous.hand.stones.length !== scene.hand.stones.length + 1
          ? 'hurrying'
          : 'sowing';
      const from = ms > 0 && flights++ < MOST_FLIGHTS[kind] && cameFrom(stone);
      if (!from) return;
      const to = held ? { x: hover!.x + place.x, y: hover!.y + place.y } : place;
      const at = (share: number, scale: number) =>
        `translate(${(from.x - to.x) * share}px, ${(from.y - to.y) * share}px) scale(${scale})`;
      const fall = [
        { transform: at(-0.05, 0.94), offset: 0.6 },
        { transform: at(0.02, 1.05), offset: 0.8 },
      ];
      const frames = held
        ? [{ transform: at(1, 1 / RAISED), easing: 'ease-out' }]
        : gathered
          ? [
              { transform: at(1, 1), easing: 'ease-in' },
              { transform: at(0.55, 1.7), offset: 0.3 },
              ...fall,
            ]
          : [{ transform: at(1, RAISED), easing: 'ease-in' }, ...fall];
      const [duration, delay] = gathered
        ? [ms * 0.8, (ms * flights) / 40]
        : [held ? ms : ms * 1.4, 0];
      element.animate([...frames, { transform: 'none' }], { duration, delay, fill: 'backwards' });
    });
</script>

{#snippet drawn(stone: number, place: Point, held: boolean)}
  <div
    class="stone"
    style:left="{place.x}px"
    style:top="{place.y}px"
    style:background-color={stoneColour(stone)}
    {@attach untrack(() => arrive(stone, place, held))}
  ></div>
{/snippet}

<div class="stones" style:font-size="{2 * radius}px">
  {#each scene.piles as pile, cell (cell)}
    <div class="pile">
      {#each pile as stone, nth (stone)}{@render drawn(stone, placers[cell]!(nth), false)}{/each}
    </div>
  {/each}
  {#if scene.hand && hover}
    <div
      class="hand"
      style:transform="translate({hover.x}px, {hover.y}px)"
      style:transition-duration="{ms}ms"
    >
      {#each scene.hand.stones.slice(0, MOST_HELD) as stone, nth (stone)}
        {@render drawn(stone, handPlace(radius * RAISED, nth), true)}
      {/each}
    </div>
  {/if}
</div>

<style>
  .stones {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  .stones div {
    position: absolute;
  }

  /* A stone that lands costs the layout and painting of its own pile only. */
  .pile,
  .hand {
    contain: layout size;
    will-change: transform;
  }

  .stone {
    width: 1em;
    height: 1em;
    margin: -0.5em;
    border-radius: 50%;
    background-image: var(--shine);
    box-shadow: 0.04em 0.09em 0.12em #1d0d02a0;
  }

  .hand {
    font-size: 1.25em;
    transition: transform cubic-bezier(0.3, 0.1, 0.6, 0.9);
  }

  /* The cup that holds them, with its shadow far below. */
  .hand::before {
    content: '';
    position: absolute;
    inset: -1.9em;
    border: 2px solid var(--chalk);
    border-radius: 50%;
    background: radial-gradient(#f3dcaef0, #fff6dcd0);
    box-shadow: 0.35em 0.8em 0.6em #1d0d0280;
  }
</style>
