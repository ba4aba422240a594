<script lang="ts">
  import { t } from 'words:library';
  import type { Standing } from '../../game/standings';
  import { describeDays } from '../../words/library';

  const { standing }: { standing: Standing } = $props();

  const MOST_POINTS = 80;
  const { form } = $derived(standing);
  const steps = $derived(Math.min(MOST_POINTS, form.length));
  const values = $derived([
    0,
    ...Array.from(
      { length: steps },
      (_, i) => form[Math.ceil(((i + 1) * form.length) / steps) - 1]!,
    ),
  ]);
  const top = $derived(Math.max(1, ...values));
  const bottom = $derived(Math.min(-1, ...values));
  const y = (value: number) => 2 + (36 * (top - value)) / (top - bottom);
  const points = $derived(values.map((value, i) => `${(100 * i) / steps},${y(value)}`).join(' '));
</script>

<figure>
  <svg
    viewBox="0 0 100 40"
    preserveAspectRatio="none"
    role="img"
    aria-label={t('form.spoken', { count: form.length, now: form.at(-1)! })}
  >
    <polygon points="{points} 100,{y(0)}" />
    <path d="M0 {y(0)}h100" />
    <polyline {points} />
  </svg>
  <figcaption class="note">
    {t('form', { days: describeDays(standing.firstAt, standing.lastAt) })}
  </figcaption>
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
