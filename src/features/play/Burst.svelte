<script lang="ts">
  import { stoneColour } from '../../board/stone-places';

  /** Stones fly once from the store with this `cell`. */
  const { cell, count }: { cell: number; count: number } = $props();

  function fly(burst: HTMLElement) {
    const store = document.querySelector(`[data-cell="${cell}"]`)!.getBoundingClientRect();
    const [x, y] = [store.x + store.width / 2, store.y + store.height / 2];
    const inwards = Math.atan2(innerHeight / 2 - y, innerWidth / 2 - x);
    const reach = Math.min(innerWidth, innerHeight) * (count > 30 ? 1 : 0.6);
    [...burst.children].forEach((stone, i) => {
      const angle = inwards + ((i * 0.618) % 1) * 2.6 - 1.3;
      const far = reach * (0.35 + ((i * 0.414) % 0.65));
      const at = (share: number, fall: number, scale: number) =>
        `translate(${x + Math.cos(angle) * far * share}px, ${y + Math.sin(angle) * far * share + fall}px) scale(${scale})`;
      stone.animate(
        [
          { transform: at(0, 0, 0.4), opacity: 1, easing: 'ease-out' },
          {
            transform: at(0.85, 0, 0.7 + (i % 4) / 4),
            opacity: 1,
            offset: 0.55,
            easing: 'ease-in',
          },
          { transform: at(1, 70, 0.6), opacity: 0 },
        ],
        { duration: 1200, delay: i * 14 },
      );
    });
  }
</script>

<div {@attach fly}>
  {#each { length: count }, stone (stone)}<i
      class="stone"
      style:background-color={stoneColour(stone)}
    ></i>{/each}
</div>

<style>
  div {
    position: fixed;
    z-index: 5;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }

  i {
    position: absolute;
    width: 16px;
    height: 16px;
    margin: -8px;
    opacity: 0;
  }
</style>
