<script lang="ts">
  import type { CellView } from './cell-views';
  import type { CellLayout, Point } from './layout';

  interface Props {
    cell: number;
    /** The pit's number for players, or null for a store. */
    number: number | null;
    count: number;
    view: CellView;
    layout: CellLayout;
    /** Whether the keyboard stops here. */
    tabStop: boolean;
    ring: 'source' | 'landing' | 'spotlight' | null;
    upsideDown: boolean;
  }

  const { cell, number, count, view, layout, tabStop, ring, upsideDown }: Props = $props();
  const { target, bowl } = $derived(layout);
  const left = ({ x }: Point) => `${x - target.x + target.width / 2}px`;
  const top = ({ y }: Point) => `${y - target.y + target.height / 2}px`;
</script>

{#snippet contents()}
  <span
    class={['ring', ring]}
    style:left={left(bowl)}
    style:top={top(bowl)}
    style:width="{bowl.width}px"
    style:height="{bowl.height}px"
  ></span>
  <span
    class={['count', { empty: count === 0 }]}
    aria-hidden="true"
    style:left={left(layout.count)}
    style:top={top(layout.count)}
  >
    {count}
  </span>
{/snippet}

<div
  class={['place', { upsideDown }]}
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
      data-proven={view.badge?.value?.proven}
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
    outline: max(2px, 0.018em) solid var(--chalk);
  }

  .cell .ring.source {
    outline: var(--thick) solid #fff;
  }

  .cell .ring.landing {
    outline: var(--thick) dashed var(--marker);
  }

  .cell .ring.spotlight {
    outline: var(--thick) solid var(--marker);
    background: #fff3c455;
  }

  .cell:focus-visible .ring {
    outline: var(--thick) solid #fff;
    box-shadow: 0 0 0 calc(var(--thick) + 2px) var(--ink);
  }

  /* The mark of the last move: a print left in the emptied pit, and its number inked in. */
  .last .ring::after {
    content: '';
    position: absolute;
    inset: 0.14em;
    border: max(2px, 0.022em) dotted #ffe9b8c0;
    border-radius: inherit;
  }

  .count {
    font-size: max(18px, 0.26em);
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    text-shadow: 0 1px 0 #ffe9c080;
  }

  .store .count {
    font-size: max(22px, 0.33em);
    font-weight: 800;
  }

  .empty {
    color: #51300f;
    font-weight: 400;
  }

  .number {
    display: grid;
    place-items: center;
    width: 1.42em;
    height: 1.42em;
    border: 1px solid #51300f80;
    border-radius: 50%;
    color: #45270a;
    font-size: clamp(10.5px, 0.13em, 16px);
    font-weight: 600;
  }

  .last .number {
    background: var(--ink);
    color: var(--chalk);
  }

  .upsideDown :is(.count, .number) {
    rotate: 180deg;
  }

  /* Seen from both ends of a table, a 6 could be a 9. */
  .upsideDown .count {
    text-decoration: underline 0.06em;
  }
</style>
