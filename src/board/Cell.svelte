<script lang="ts">
  import type { Badge, CellView } from './cell-views';
  import Emblem, { type EmblemName } from './Emblem.svelte';
  import type { Box, CellLayout, Point } from './layout';

  interface Props {
    cell: number;
    /** The pit's number for players, or null for a store. */
    number: number | null;
    count: number;
    view: CellView;
    layout: CellLayout;
    /** Whether the keyboard stops here. */
    tabStop: boolean;
    ring: 'source' | 'landing' | 'spotlight' | 'won' | null;
    badge?: Badge;
    /** A store's owner's. */
    emblem: EmblemName;
    upsideDown: boolean;
  }

  const { cell, number, count, view, layout, tabStop, ring, badge, emblem, upsideDown }: Props =
    $props();
  const { target, bowl } = $derived(layout);
  const left = ({ x }: Point) => `${x - target.x + target.width / 2}px`;
  const top = ({ y }: Point) => `${y - target.y + target.height / 2}px`;
</script>

{#snippet lane(box: Box, counts: boolean, label: Badge | undefined)}
  <span
    class="lane"
    aria-hidden="true"
    style:left={left(box)}
    style:top={top(box)}
    style:width="{box.width}px"
    style:height="{box.height}px"
  >
    {#if counts}
      <b class={['count', { empty: count === 0 }]}>
        {#if number === null}<Emblem name={emblem} />{/if}{count}
      </b>
    {/if}
    {#if label}
      <b class={['badge', label.value && ['value', label.value.kind], { best: label.value?.best }]}>
        {label.text}
      </b>
    {/if}
  </span>
{/snippet}

{#snippet contents()}
  <span
    class={['ring', ring]}
    style:left={left(bowl)}
    style:top={top(bowl)}
    style:width="{bowl.width}px"
    style:height="{bowl.height}px"
  ></span>
  {@render lane(layout.lane, true, layout.spareLane ? undefined : badge)}
  {#if layout.spareLane}{@render lane(layout.spareLane, false, badge)}{/if}
{/snippet}

<div
  class={['place', { upsideDown, far: !layout.near }]}
  style:left="{target.x - target.width / 2}px"
  style:top="{target.y - target.height / 2}px"
  style:width="{target.width}px"
  style:height="{target.height}px"
>
  {#if number === null}
    <div class="cell store" role="img" aria-label={view.label} data-cell={cell} data-count={count}>
      {@render contents()}
    </div>
  {:else}
    <button
      class={['cell', { playable: view.playable, last: view.lastMove }]}
      tabindex={tabStop ? 0 : -1}
      data-value={view.badge?.value?.stones}
      data-proven={view.badge?.value && view.badge.value.kind === 'proven'}
      data-cell={cell}
      data-count={count}
    >
      <span class="visually-hidden">{view.label}</span>
      {@render contents()}
      <span
        class="number"
        aria-hidden="true"
        style:left={left(layout.number)}
        style:top={top(layout.number)}
      >
        {number}
      </span>
    </button>
  {/if}
</div>

<style>
  .place {
    position: absolute;
  }

  .cell {
    display: block;
    width: 100%;
    height: 100%;
    padding: 0;
    border: 0;
    outline: none;
    background: none;
    color: var(--ink);
    line-height: 1;
  }

  .playable {
    cursor: pointer;
  }

  span {
    position: absolute;
    translate: -50% -50%;
    white-space: nowrap;
    pointer-events: none;
  }

  .ring {
    --thick: max(3px, 0.035em);
    border-radius: 999px;
  }

  .playable .ring {
    outline: max(2px, 0.02em) solid var(--chalk);
    outline-offset: min(-2px, -0.02em);
    box-shadow: 0 0 0.1em 0.06em #fff6dcb0;
  }

  .cell .ring.source {
    outline: var(--thick) solid #fff;
  }

  .cell .ring.landing {
    outline: var(--thick) dashed var(--pointer);
  }

  .cell .ring.spotlight {
    outline: var(--thick) solid #ffe27a;
    background: #ffe27a55;
    animation: pulse 0.4s ease-out;
  }

  .ring.won {
    outline: var(--thick) solid #ffe27a;
    background: #ffd34e70;
    box-shadow: 0 0 0.4em 0.14em #ffd34e;
  }

  @keyframes pulse {
    50% {
      scale: 1.14;
    }
  }

  .cell:focus-visible .ring {
    outline: var(--thick) solid #fff;
    box-shadow: 0 0 0 calc(var(--thick) + 2px) #1d0d02;
  }

  /* The mark of the last move: a print left in the emptied pit, and its number inked in. */
  .last .ring::after {
    content: '';
    position: absolute;
    inset: 0.14em;
    border: max(2px, 0.022em) dotted #ffe9b8c0;
    border-radius: inherit;
  }

  /* Labels share the lane with the count, so that nothing is written over stones. */
  .lane {
    z-index: 2;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 1px;
    contain: layout size;
  }

  /* In one rule, the minifier would drop the plain value that older browsers need. */
  @supports (justify-content: safe center) {
    .lane {
      justify-content: safe center;
    }
  }

  :global(.upright) .lane {
    justify-content: center;
  }

  :global(:not(.upright)) > .far .lane {
    flex-direction: column-reverse;
  }

  /* Large text shrinks the board, so then the counts go by the screen instead. */
  .count {
    --size: max(18px, 0.26em, min(4 * (1rem - 16px), max(26px, 4vmax)));
    display: flex;
    align-items: center;
    gap: 0.1em;
    font-size: calc(var(--size) * var(--numerals));
    font-variant-numeric: tabular-nums;
  }

  .store .count {
    font-size: calc(var(--size) * 1.2 * var(--numerals));
    font-weight: 800;
  }

  :global(.upright) .store .count {
    flex-direction: column;
    gap: 0;
  }

  .empty {
    font-weight: 400;
  }

  .badge {
    padding: 0.15em 0.3em;
    border-radius: 0.7em;
    font-size: clamp(10.5px, 0.14em, 17px);
    letter-spacing: -0.03em;
    box-shadow: 0 1px 4px #0006;
  }

  :global(.upright) .badge:not(.value) {
    white-space: normal;
    text-align: center;
  }

  .badge:not(.value) {
    border: 1.5px solid var(--chalk);
    background: var(--marker);
    color: #fff;
  }

  .best {
    outline: 2px solid #ffd34e;
  }

  .number {
    display: grid;
    place-items: center;
    width: 1.42em;
    height: 1.42em;
    border: 1px solid var(--number-ring, #0000);
    border-radius: 50%;
    color: var(--soft-ink);
    font-size: clamp(10.5px, 0.13em, 16px);
    font-weight: var(--number-weight, 400);
  }

  .last .number {
    background: var(--ink);
    color: var(--wood);
    font-weight: 700;
  }

  .upsideDown :is(.count, .number, .badge) {
    rotate: 180deg;
  }

  /* Seen from both ends of a table, a 6 could be a 9. */
  .upsideDown .count {
    text-decoration: underline 0.06em;
  }
</style>
