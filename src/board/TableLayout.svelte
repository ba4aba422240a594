<script lang="ts" module>
  import type { Snippet } from 'svelte';

  /** The controls round a board. */
  export interface Slots {
    /** The two top corners. */
    back: Snippet;
    menu?: Snippet;
    /** Beside the near player's plate, and face to face beside the far one's. */
    steps?: Snippet;
    farSteps?: Snippet;
    /** A row of `Action`s at the foot. */
    tools?: Snippet;
  }
</script>

<script lang="ts">
  interface Props {
    slots: Slots;
    faceToFace: boolean;
    clockwise: boolean;
    /** Makes the foot a coach's card, whose rim shows how the learner is doing. */
    coach?: string;
    farPlate: Snippet;
    nearPlate: Snippet;
    children: Snippet;
  }

  const { slots, faceToFace, clockwise, coach, farPlate, nearPlate, children }: Props = $props();
  let width = $state(0);
  let height = $state(0);
  const upright = $derived(height > width);
  /** A plate is at its player's row of an upright board, and at their store of one that lies. */
  const nearAtRight = $derived(upright === clockwise);
</script>

<div class={['table', { faceToFace, upright, nearAtRight, hasTools: slots.tools }]}>
  <div class="top">
    <div class="corner">{@render slots.back()}</div>
    <div class="edge far">
      {@render farPlate()}
      <div class="steps">{@render slots.farSteps?.()}</div>
    </div>
    <div class="corner">{@render slots.menu?.()}</div>
  </div>
  <div class="board" bind:clientWidth={width} bind:clientHeight={height}>{@render children()}</div>
  <div class={['foot', coach && ['coach', coach]]}>
    <div class="edge near">
      {@render nearPlate()}
      <div class="steps">{@render slots.steps?.()}</div>
    </div>
    {#if slots.tools}<div class="tools">{@render slots.tools()}</div>{/if}
  </div>
</div>

<style>
  /* The bars have set heights, so that the board stays put whatever they hold. */
  .table {
    --bar: clamp(4rem, 9vh, 5rem);
    --face: clamp(46px, 6.6vh, 60px);
    --flow: row;
    --align: left;
    display: grid;
    flex: 1;
    grid-template: auto minmax(12.5rem, 1fr) auto / minmax(0, 1fr);
    gap: clamp(2px, 1.6vh - 7px, 10px);
    width: 100%;
    min-width: 0;
    max-width: 45rem;
    margin: 0 auto;
    padding: 2px clamp(8px, 3vw, 2rem) clamp(2px, 1vh - 2px, 1rem);
    direction: ltr;
  }

  .nearAtRight {
    --flow: row-reverse;
    --align: right;
  }

  :global([dir='rtl']) :is(.top, .board, .tools, .steps > :global(*)) {
    direction: rtl;
  }

  .board {
    position: relative;
    margin-bottom: clamp(3px, 0.7vh, 8px);
  }

  /* Above the board and its shadow. */
  .top,
  .foot {
    position: relative;
    z-index: 1;
  }

  .top {
    display: grid;
    grid-template-columns: minmax(max-content, 1fr) minmax(0, auto) minmax(max-content, 1fr);
    align-items: center;
    gap: 2px;
  }

  .corner {
    display: flex;
  }

  .corner:last-child {
    justify-content: end;
  }

  .corner > :global(.button) {
    min-height: 44px;
  }

  .edge {
    display: flex;
    flex-direction: var(--flow);
    align-items: center;
    justify-content: space-between;
    gap: 6px;
    min-width: 0;
    height: var(--bar);
    direction: ltr;
    -webkit-user-select: none;
    user-select: none;
  }

  :not(.faceToFace) > .top .far {
    --face: clamp(42px, 5.4vh, 52px);
    --flow: row;
    --align: left;
    --anchor: start;
    height: clamp(max(44px, 2.375rem), 6.4vh, 3.5rem);
  }

  .faceToFace .top,
  :not(.upright, .hasTools) > .top {
    grid-template-columns: auto minmax(0, 1fr) auto;
  }

  :not(.upright, .hasTools, .faceToFace, .nearAtRight) > .top .far {
    --flow: row-reverse;
    --align: right;
  }

  .faceToFace .far {
    rotate: 180deg;
  }

  .steps {
    display: flex;
    flex: none;
    gap: 6px;
  }

  .steps:not(:has(:global(*))) {
    display: none;
  }

  .steps > :global(.button) {
    min-width: 48px;
    min-height: 48px;
  }

  .steps > :global(.button:not(.round)) {
    padding: 0 0.65rem;
    line-height: 1.1;
  }

  @media (max-width: 25rem) {
    /* There is room for the offer or for words about it, and not for both. They are still spoken. */
    .edge:has(:global(.swap)) :global(.words:not(.refusal, .long) .line) {
      position: absolute;
      scale: 0;
    }

    /* A label takes two lines, and leaves the caption its room. */
    .steps > :global(.button:not(.round)) {
      width: min-content;
      font-size: 0.875rem;
    }
  }

  @media (orientation: landscape) {
    .table {
      max-width: 82rem;
      height: 100%;
      max-height: 54rem;
      margin: auto;
    }
  }

  @media (orientation: landscape) and (max-height: 30rem) {
    .table {
      --bar: max(48px, 2.375rem);
      grid-template-rows: auto minmax(150px, 1fr) auto;
    }

    .foot {
      display: flex;
      flex-flow: var(--flow) wrap;
      align-items: center;
      column-gap: 0.5rem;
    }

    .near {
      flex: 9 1 13rem;
    }
  }
</style>
