<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from 'words:library';
  import Emblem from '../../board/Emblem.svelte';
  import type { Standing } from '../../game/standings';
  import { describeDays } from '../../words/library';
  import Chart from './Chart.svelte';

  interface Props {
    title: string;
    /** The computer's, if this is the record against it. */
    level?: number;
    standing: Standing;
    action?: Snippet;
    children?: Snippet;
  }

  const { title, level, standing, action, children }: Props = $props();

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
  <div class="row spread">
    <h2>
      {#if level}<Emblem name={level} />{/if}<bdi>{title}</bdi>
    </h2>
    {@render action?.()}
  </div>
  <dl>
    {#each figures as figure (figure)}
      <div>
        <dt class="note">{t(`figure.${figure}`)}</dt>
        <dd>{figure === 'bestMargin' ? standing.bestMargin || '–' : standing[figure]}</dd>
      </div>
    {/each}
  </dl>
  {#if hasHistory}
    {const { form, firstAt, lastAt } = $derived(standing)}
    <Chart
      series={[0, ...form]}
      range={[-1, 1]}
      base={0}
      caption={t('form', { days: describeDays(firstAt, lastAt) })}
      spoken={t('form.spoken', { count: form.length, now: form.at(-1)! })}
    />
  {/if}
  {@render children?.()}
</section>

<style>
  h2 {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-width: 0;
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
