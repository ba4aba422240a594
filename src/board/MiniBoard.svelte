<script lang="ts">
  import { getServices } from '../app/services';
  import {
    isStore,
    pitCount,
    pitOfCell,
    seatOfCell,
    type Cells,
    type Seat,
  } from '../game/position';

  interface Props {
    cells: Cells;
    near?: Seat;
  }

  const { cells, near = 0 }: Props = $props();
  const { preferences } = getServices();
  const PITCH = 20;
  const pits = $derived(pitCount(cells));
  const width = $derived((pits + 2) * PITCH + 8);

  const bowls = $derived(
    cells.map((count, cell) => {
      const side = seatOfCell(cells, cell) === near ? 1 : -1;
      const way = preferences.values.clockwise ? -side : side;
      const x = width / 2 + way * PITCH * (pitOfCell(cells, cell) + 0.5 - pits / 2);
      return isStore(cells, cell)
        ? { count, x, y: 25, height: 38 }
        : { count, x, y: 25 + side * 10, height: 18 };
    }),
  );
</script>

<!-- A picture only: the words beside it say what it shows. -->
<svg viewBox="0 0 {width} 50" aria-hidden="true">
  <rect class="wood" {width} height="50" rx="12" />
  {#each bowls as { count, x, y, height }, cell (cell)}
    <rect x={x - 9} y={y - height / 2} width="18" {height} rx="9" />
    {#if count > 0}<text {x} y={y + 3.8}>{count}</text>{/if}
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    forced-color-adjust: none;
  }

  rect {
    fill: var(--hollow-flat);
  }

  .wood {
    fill: var(--wood);
  }

  text {
    fill: var(--chalk);
    font-size: 10.5px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
