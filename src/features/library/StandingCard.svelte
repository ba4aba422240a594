<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from 'words:library';
  import type { Standing } from '../../game/standings';
  import Chart from './Chart.svelte';

  interface Props {
    title: string;
    standing: Standing;
    /** Somebody with a rating has that chart instead. */
    charted: boolean;
    children?: Snippet;
  }

  const { title, standing, charted, children }: Props = $props();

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
  {#if charted && hasHistory}
    {const { form } = $derived(standing)}
    <Chart
      series={form.map(({ lead, at }) => ({ value: lead, at }))}
      unit={1}
      caption={t('form')}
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
