<script lang="ts">
  import { t } from 'words:library';
  import { addressOf } from '../../app/router.svelte';
  import { sum } from '../../game/position';
  import Chart from './Chart.svelte';
  import type { Accuracy } from './accuracy';

  const { accuracy }: { accuracy: Accuracy } = $props();
  const { games, weakest } = $derived(accuracy);
  const series = $derived(games.map((game) => game.accuracy));
  const figures = $derived({
    count: games.length,
    mean: sum(series) / series.length / 100,
    latest: series.at(-1)! / 100,
  });
</script>

<section class="card">
  <h2>{t('accuracy')}</h2>
  <p>{t('accuracy.figures', figures)}</p>
  {#if games.length > 1}
    <Chart
      series={games.map(({ accuracy, at }) => ({ value: accuracy, at }))}
      unit={25}
      caption={t('accuracy.chart')}
      spoken={t('accuracy.figures', figures)}
    />
  {/if}
  {#if weakest}
    <p>{t(`weakest.${weakest.skill}`, { count: weakest.count })}</p>
    <div class="row fill">
      <a class="button" href={addressOf({ screen: 'learn', lesson: weakest.skill })}>
        {t('weakest.lesson')}
      </a>
      <a class="button" href={addressOf({ screen: 'puzzles', id: weakest.skill })}>
        {t('weakest.puzzles')}
      </a>
    </div>
  {/if}
</section>
