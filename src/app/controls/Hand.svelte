<script lang="ts">
  import { on } from 'svelte/events';
  import { hand } from './icons';

  const SIZE = 56;

  /** Points at what a selector finds, for somebody who cannot read. A tap on the hand counts as one there. */
  const { at }: { at: string } = $props();
  let place = $state.raw<{ x: number; y: number; isAbove: boolean }>();
  let target: HTMLElement | null = null;

  $effect(() => {
    const found = (target = document.querySelector<HTMLElement>(at));
    if (!found) return;
    found.scrollIntoView({ block: 'nearest' });
    const follow = () => {
      const { left, top, width, height } = found.getBoundingClientRect();
      // At the foot of the screen it points down, from above.
      const isAbove = top + height + SIZE > innerHeight;
      place = { x: left + width * 0.7, y: top + height * (isAbove ? 0.3 : 0.6), isAbove };
    };
    const observer = new ResizeObserver(follow);
    observer.observe(found);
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
    class={['pointing', { isAbove: place.isAbove }]}
    {@attach (picture: Element) => on(picture, 'click', () => target?.click())}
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
    transform-origin: 24px 5px;
    cursor: pointer;
    animation: tap 0.7s ease-in-out 8 alternate;
  }

  .isAbove {
    scale: 1 -1;
  }

  @keyframes tap {
    to {
      translate: 0 10px;
    }
  }
</style>
