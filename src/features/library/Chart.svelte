<script lang="ts">
  import { describeDay } from '../../words/library';

  interface Props {
    /** A value after each game, oldest first. */
    series: readonly { value: number; at: number }[];
    /** The scale's marks are whole multiples of this. */
    unit: number;
    caption: string;
    spoken: string;
  }

  const { series, unit, caption, spoken }: Props = $props();

  const MOST_STEPS = 80;
  const MOST_BANDS = 4;
  const steps = $derived(Math.min(MOST_STEPS, series.length - 1));
  const values = $derived(
    Array.from(
      { length: steps + 1 },
      (_, i) => series[Math.round((i * (series.length - 1)) / steps)]!.value,
    ),
  );
  /** Round numbers, from one at or above every value to one at or below. */
  const marks = $derived.by(() => {
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const band = unit * Math.max(1, Math.ceil((most - least) / unit / MOST_BANDS));
    const top = Math.ceil(most / band);
    const bands = Math.max(1, top - Math.floor(least / band));
    return Array.from({ length: bands + 1 }, (_, i) => (top - i) * band);
  });
  const y = (value: number) => (40 * (marks[0]! - value)) / (marks[0]! - marks.at(-1)!);
  const points = $derived(values.map((value, i) => `${(100 * i) / steps},${y(value)}`).join(' '));
</script>

<figure class="note">
  <figcaption>{caption}</figcaption>
  <div class="chart" role="img" aria-label={spoken}>
    <div class="scale">
      {#each marks as mark (mark)}<span>{mark}</span>{/each}
    </div>
    <svg viewBox="0 0 100 40" preserveAspectRatio="none" aria-hidden="true">
      {#each marks as mark (mark)}<path class="rule" d="M0 {y(mark)}h100" />{/each}
      <path d="M0 0v40h100" />
      <polyline {points} />
    </svg>
    <div class="days">
      <span>1 <bdi>{describeDay(series[0]!.at)}</bdi></span>
      <span>{series.length} <bdi>{describeDay(series.at(-1)!.at)}</bdi></span>
    </div>
  </div>
</figure>

<style>
  .chart {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.3rem 0.4rem;
    margin-top: 0.8rem;
    font-size: 0.75rem;
    direction: ltr;
  }

  .scale,
  .days {
    display: flex;
    justify-content: space-between;
  }

  .scale {
    flex-direction: column;
    line-height: 0;
    text-align: end;
    white-space: nowrap;
  }

  .days {
    grid-column: 2;
    gap: 1rem;
  }

  bdi {
    display: block;
  }

  .days span + span {
    text-align: end;
  }

  svg {
    width: 100%;
    height: 7rem;
    overflow: visible;
    fill: none;
    stroke: var(--muted);
  }

  svg * {
    vector-effect: non-scaling-stroke;
  }

  .rule {
    stroke: var(--raised);
  }

  polyline {
    stroke: var(--accent);
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
</style>
