<script lang="ts">
  import { t } from 'words:opponents';
  import type { RatedGame } from '../../game/rating';
  import Chart from './Chart.svelte';

  const { course }: { course: readonly RatedGame[] } = $props();
  const now = $derived(course.at(-1)!.rating);
</script>

<section class="card">
  <h2>{t('rating', { rating: now })}</h2>
  {#if course.length > 1}
    <Chart
      series={course.map(({ rating, record }) => ({ value: rating, at: record.updatedAt }))}
      unit={50}
      caption={t('rating.chart')}
      spoken={t('rating.chart.spoken', { from: course[0]!.rating, now })}
    />
  {/if}
  <p class="note">{t('rating.about')}</p>
</section>
