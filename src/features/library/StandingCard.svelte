<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from 'words:library';
  import type { Standing } from '../../game/standings';
  import FormChart from './FormChart.svelte';

  interface Props {
    title: string;
    standing: Standing;
    action?: Snippet;
    children?: Snippet;
  }

  const { title, standing, action, children }: Props = $props();

  const FIGURES = [
    'wins',
    'draws',
    'losses',
    'helpedWins',
    'streak',
    'bestStreak',
    'bestMargin',
  ] as const;
</script>

<section class="card">
  <div class="row spread">
    <h2><bdi>{title}</bdi></h2>
    {@render action?.()}
  </div>
  <dl>
    {#each FIGURES as figure (figure)}
      <div>
        <dt class="note">{t(`figure.${figure}`)}</dt>
        <dd>{figure === 'bestMargin' ? standing.bestMargin || '–' : standing[figure]}</dd>
      </div>
    {/each}
  </dl>
  <FormChart {standing} />
  {@render children?.()}
</section>

<style>
  h2 {
    min-width: 0;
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
