<script lang="ts">
  import { back, next } from './icons';

  const { path }: { path: string } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true" class={{ points: [back, next].includes(path) }}>
  <path d={path} />
</svg>

<style>
  svg {
    flex: none;
    width: var(--icon, 1.25em);
    height: var(--icon, 1.25em);
    fill: none;
    stroke: currentColor;
    stroke-width: 1.9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .points {
    scale: var(--onward, 1) 1;
  }
</style>
