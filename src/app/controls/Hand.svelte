<script lang="ts">
  import { on } from 'svelte/events';
  import { hand } from './icons';

  /** Points at the element that a selector finds, for somebody who cannot read what to tap. */
  const { at }: { at: string } = $props();
  let place = $state.raw<{ x: number; y: number }>();

  $effect(() => {
    const target = document.querySelector(at);
    if (!target) return;
    const follow = () => {
      const { left, top, width, height } = target.getBoundingClientRect();
      place = { x: left + width * 0.7, y: top + height * 0.6 };
    };
    const observer = new ResizeObserver(follow);
    observer.observe(target);
    const stops = [on(window, 'resize', follow), on(window, 'scroll', follow, { capture: true })];
    follow();
    return () => {
      observer.disconnect();
      for (const stop of stops) stop();
      place = undefined;
    };
  });
</script>

{#if place}
  <svg
    class="pointing"
    viewBox="0 0 24 24"
    aria-hidden="true"
    style:left="{place.x}px"
    style:top="{place.y}px"
  >
    <path d={hand} />
  </svg>
{/if}

<style>
  /* Its fingertip is at its place. */
  svg {
    position: fixed;
    z-index: 4;
    width: 56px;
    height: 56px;
    margin: -5px 0 0 -24px;
    fill: #fff;
    stroke: #33241f;
    stroke-width: 1.1;
    stroke-linecap: round;
    stroke-linejoin: round;
    filter: drop-shadow(0 2px 3px #0008);
    forced-color-adjust: none;
    pointer-events: none;
    animation: tap 0.7s ease-in-out 8 alternate;
  }

  @keyframes tap {
    to {
      translate: 0 10px;
    }
  }
</style>
