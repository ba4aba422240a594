<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ClassValue } from 'svelte/elements';
  import type { Badge, CellView } from './cell-views';
  import Emblem, { type EmblemName } from './Emblem.svelte';
  import type { Box, CellLayout } from './layout';

  interface Props {
    cell: number;
    /** The pit's number for players, or null for a store. */
    number: number | null;
    /** Whether that number is shown. */
    numbered: boolean;
    count: number;
    view: CellView;
    playable: boolean;
    layout: CellLayout;
    /** Whether the keyboard stops here. */
    tabStop: boolean;
    ring: 'source' | 'landing' | 'spotlight' | 'won' | null;
    badge?: Badge;
    /** A store's owner's. */
    emblem: EmblemName;
    /** Whether its owner has the first of the two colours. */
    sun: boolean;
    upsideDown: boolean;
  }

  const {
    cell,
    number,
    numbered,
    count,
    view,
    playable,
    layout,
    tabStop,
    ring,
    badge,
    emblem,
    sun,
    upsideDown,
  }: Props = $props();
  const { target, bowl, lane, spareLane, sign } = $derived(layout);
  const { value, mark } = $derived((playable && view.badge) || ({} as Badge));
  const left = (box: Box) => `${box.x - box.width / 2 - target.x + target.width / 2}px`;
  const top = (box: Box) => `${box.y - box.height / 2 - target.y + target.height / 2}px`;
  /** The largest type in which the count stays on its strip of wood. */
  const largest = $derived(
    Math.min((lane.width * 1.25) / String(count).length, lane.height * 1.25),
  );
</script>

{#snippet part(box: Box, classes: ClassValue, contents?: Snippet)}
  <span
    class={classes}
    aria-hidden="true"
    style:left={left(box)}
    style:top={top(box)}
    style:width="{box.width}px"
    style:height="{box.height}px"
  >
    {@render contents?.()}
  </span>
{/snippet}

{#snippet label()}
  {#if badge}
    <b class={['badge', badge.value && ['value', badge.value.kind], { best: badge.value?.best }]}>
      {badge.text}
    </b>
  {/if}
{/snippet}

{#snippet tally()}
  <b class="count" style:--largest="{largest}px">{count || (spareLane ? 0 : '')}</b>
  {#if !spareLane}{@render label()}{/if}
{/snippet}

{#snippet pitNumber()}{number}{/snippet}
{#snippet owner()}<Emblem name={emblem} />{/snippet}

<div
  class={['place', { upsideDown, sun, far: !layout.near }]}
  style:left="{target.x - target.width / 2}px"
  style:top="{target.y - target.height / 2}px"
  style:width="{target.width}px"
  style:height="{target.height}px"
>
  {#if spareLane}
    <div class="cell store" role="img" aria-label={view.label} data-cell={cell} data-count={count}>
      {@render part(bowl, ['ring', ring])}
      {@render part(sign, 'owner', owner)}
      {@render part(lane, 'lane', tally)}
      {@render part(spareLane, 'lane', label)}
    </div>
  {:else}
    <button
      class={['cell', { playable, last: view.lastMove }]}
      tabindex={tabStop ? 0 : -1}
      data-mark={mark}
      data-best={mark === 'best' ? '' : undefined}
      data-value={value?.stones}
      data-proven={value && value.kind === 'proven'}
      data-cell={cell}
      data-count={count}
    >
      <span class="visually-hidden">{view.label}</span>
      {@render part(bowl, ['ring', ring])}
      {#if numbered}{@render part(sign, 'number', pitNumber)}{/if}
      {@render part(lane, 'lane', tally)}
    </button>
  {/if}
</div>

<style>
  .place {
    --own: var(--moon);
    position: absolute;
  }

  .sun {
    --own: var(--sun);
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

  /* A cursor is inherited, so changing it restyles the whole pit. Touch screens are spared that. */
  @media (any-hover: hover) {
    .playable {
      cursor: pointer;
    }
  }

  span {
    position: absolute;
    white-space: nowrap;
    pointer-events: none;
  }

  .ring {
    --thick: max(3px, 0.035em);
    border-radius: 999px;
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

  /* The last turn leaves a print in each pit that it was played from. */
  .last .ring::after {
    content: '';
    position: absolute;
    inset: 0.09em;
    border: max(2px, 0.022em) dotted #ffe9b8c0;
    border-radius: inherit;
  }

  /* Labels share the lane with the count, so that nothing is written over stones. */
  .lane {
    z-index: 2;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1px 4px;
    contain: layout size;
  }

  :global(.stacked) .lane {
    flex-direction: column;
  }

  :global(.stacked:not(.upright)) > .far .lane {
    flex-direction: column-reverse;
  }

  /* Large text shrinks the board, so then the counts go by the screen instead. */
  .count {
    --size: max(max(18px, 0.22em) * var(--numerals), min(4 * (1rem - 16px), max(26px, 4vmax)));
    font-size: min(var(--size), var(--largest));
    font-variant-numeric: tabular-nums;
    line-height: 0.9;
  }

  .count:empty {
    display: none;
  }

  .store .count {
    color: color-mix(in srgb, var(--own) 50%, var(--ink));
    font-size: min(var(--size) * 1.9, var(--largest));
    font-weight: 800;
  }

  .owner {
    --emblem: 100%;
    border-radius: 50%;
    box-shadow:
      0 0 0 max(2px, 0.03em) var(--chalk),
      0 0.04em 0.08em 0.03em #1d0d0280;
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
    outline: 3px solid #ffd34e;
  }

  .number {
    display: grid;
    place-content: center;
    border: 1.5px solid var(--own);
    border-radius: 50%;
    background: var(--chalk);
    color: #2b1606;
    font-size: clamp(10.5px, 0.14em, 18px);
    font-weight: 700;
  }

  .upsideDown :is(.count, .number, .badge, .owner) {
    rotate: 180deg;
  }

  /* Seen from both ends of a table, a 6 could be a 9. */
  .upsideDown .count {
    text-decoration: underline 0.06em;
  }
</style>
