<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from 'words:library';
  import type { Standing } from '../../game/standings';
  import { describeDays } from '../../words/library';
  import Chart from './Chart.svelte';

  interface Props {
    title: string;
    standing: Standing;
    children?: Snippet;
  }

  const { title, standing, children }: Props = $props();

  /** Streaks and charts mean little before this many games. */
  const HISTORY = 5;
  const hasHistory = $derived(standing.form.length >= HISTORY);
  const figures = $derived([
    ...(['wins', 'draws', 'losses'] as const),
    ...(standing.helpedWins > 0 ? (['helpedWins'] as const) : []),
    ...(hasHistory ? (['streak', 'bestStreak', 'bestMargin'] as const) : []),
  ]);
</script>

<section class="card">
  <h2><bdi>{title}</bdi></h2>
  <dl>
    {#each figures as figure (figure)}
      <div>
        <dt class="note">{t(`figure.${figure}`)}</dt>
        <dd>{figure === 'bestMargin' ? standing.bestMargin || '–' : standing[figure]}</dd>
      </div>
    {/each}
  </dl>
  {#if hasHistory}
    {const { form } = $derived(standing)}
    <Chart
      series={[0, ...form.map(({ lead }) => lead)]}
      range={[-1, 1]}
      base={0}
      caption={t('form', { days: describeDays(form.map(({ at }) => at)) })}
      spoken={t('form.spoken', { count: form.length, now: form.at(-1)!.lead })}
    />
  {/if}
  {@render children?.()}
</section>

<style>
  h2 {
    overflow-wrap: anywhere;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4.6rem, 1fr));
    gap: 0.5rem 0.25rem;
    margin: 0;
  }

  dl div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
  }

  dt {
    font-size: 0.75rem;
  }

  dd {
    margin: 0;
    font-size: 1.35rem;
    font-weight: 700;
    line-height: 1.2;
  }
</style>
