<script lang="ts">
  interface Props {
    /** Oldest first. */
    series: readonly number[];
    /** The chart reaches at least this far down and up, and is filled from `base`. */
    range: [number, number];
    base: number;
    caption: string;
    spoken: string;
  }

  const { series, range, base, caption, spoken }: Props = $props();

  const MOST_STEPS = 80;
  const steps = $derived(Math.min(MOST_STEPS, series.length - 1));
  const values = $derived(
    Array.from(
      { length: steps + 1 },
      (_, i) => series[Math.round((i * (series.length - 1)) / steps)]!,
    ),
  );
  const top = $derived(Math.max(range[1], ...values));
  const bottom = $derived(Math.min(range[0], ...values));
  const y = (value: number) => 2 + (36 * (top - value)) / (top - bottom);
  const points = $derived(values.map((value, i) => `${(100 * i) / steps},${y(value)}`).join(' '));
</script>

<figure>
  <svg viewBox="0 0 100 40" preserveAspectRatio="none" role="img" aria-label={spoken}>
    <polygon points="0,{y(base)} {points} 100,{y(base)}" />
    <path d="M0 {y(base)}h100" />
    <polyline {points} />
  </svg>
  <figcaption class="note">{caption}</figcaption>
</figure>

<style>
  svg {
    display: block;
    width: 100%;
    height: 4rem;
    fill: none;
  }

  svg * {
    vector-effect: non-scaling-stroke;
  }

  polygon {
    fill: var(--accent);
    opacity: 0.15;
  }

  path {
    stroke: var(--line);
  }

  polyline {
    stroke: var(--accent);
    stroke-width: 2;
    stroke-linejoin: round;
  }

  figcaption {
    font-size: 0.75rem;
  }
</style>
