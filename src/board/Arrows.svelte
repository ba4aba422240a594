<script lang="ts">
  import type { Seat } from '../game/position';
  import type { Arrow, Layout, Point } from './layout';

  interface Props {
    layout: Layout;
    /** The seat that has the first of the two colours. */
    sun: Seat;
    /** Nobody, once the game is over. */
    mover: Seat | null;
  }

  const { layout, sun, mover }: Props = $props();
  const { arrowWidth } = $derived(layout);

  /** The point that lies some arrow widths from `from`, straight towards `to`. */
  const towards = (from: Point, to: Point, widths: number): Point => ({
    x: from.x + Math.sign(to.x - from.x) * widths * arrowWidth,
    y: from.y + Math.sign(to.y - from.y) * widths * arrowWidth,
  });
  const xy = ({ x, y }: Point) => `${x} ${y}`;

  /** The mover's has a broad, solid head, and the other's only two fine barbs. */
  function outline({ tail, corner, tip }: Arrow, moving: boolean) {
    const [headLength, headSpread] = moving ? [2, 1.35] : [1, 0.9];
    const neck = towards(tip, corner, headLength);
    const barb = (way: number) =>
      xy(towards(neck, { x: neck.x + (tail.x - corner.x), y: neck.y + (tail.y - corner.y) }, way));
    const bend = `${xy(towards(corner, tail, 4))}Q${xy(corner)} ${xy(towards(corner, tip, 2.6))}`;
    return {
      shaft: `M${xy(tail)}L${bend}L${xy(moving ? neck : tip)}`,
      head: `M${barb(headSpread)}L${xy(tip)} ${barb(-headSpread)}${moving ? 'Z' : ''}`,
    };
  }
</script>

<svg aria-hidden="true" style:font-size="{arrowWidth}px">
  {#each layout.arrows as arrow, seat (seat)}
    {const moving = $derived(seat === mover)}
    {const { shaft, head } = $derived(outline(arrow, moving))}
    <g class={['arrow', { moving, sun: seat === sun }]}>
      {#each moving ? ['inlay', 'colour'] : ['colour'] as coat (coat)}
        <g class={coat}><path d={shaft} /><path class="head" d={head} /></g>
      {/each}
    </g>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }

  .arrow {
    color: var(--moon);
    stroke: currentColor;
    stroke-width: max(1.5px, 0.28em);
  }

  .sun {
    color: var(--sun);
  }

  /* A pale edge sets the mover's arrow off from wood of any shade. */
  .inlay {
    --edging: 3px;
    stroke: var(--chalk);
  }

  .moving path {
    stroke-width: calc(1em + var(--edging, 0px));
  }

  .moving .head {
    fill: currentColor;
    stroke-width: calc(0.3em + var(--edging, 0px));
  }
</style>
