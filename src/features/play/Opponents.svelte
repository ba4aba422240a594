<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from 'words:menu';
  import RadioGroup, { numbersIn } from '../../app/controls/RadioGroup.svelte';
  import { getServices } from '../../app/services';
  import Emblem from '../../board/Emblem.svelte';
  import { LEVELS } from '../../game/player';
  import { standingsOf, type Standings } from '../../game/standings';
  import { withOutcome } from '../../storage/slots';

  interface Props {
    level: number;
    /** Whether the game is one that the top level always wins if it starts. */
    solved?: boolean;
    onchange: (level: number) => void;
  }

  const { level, solved = false, onchange }: Props = $props();
  const { games } = getServices();
  let standings = $state.raw<Standings['levels']>([]);

  onMount(() => {
    const reading = new AbortController();
    void games.list(reading.signal).then((listing) => {
      if (!listing.failed) standings = standingsOf(listing.games.map(withOutcome)).levels;
    });
    return () => reading.abort();
  });
</script>

<RadioGroup
  legend={t('new-game.level')}
  options={numbersIn(LEVELS).map(([level]) => [level, t('level.name', { level })])}
  value={level}
  {onchange}
  stacked
>
  {#snippet children(level, name)}
    {const standing = $derived(standings.find(([each]) => each === level)?.[1])}
    <span class="face"><Emblem name={level} /></span>
    <span class="about">
      <b>{name}</b>
      {#if standing}
        <small>
          {t('level.record', {
            wins: standing.wins,
            draws: standing.draws,
            losses: standing.losses,
          })}
        </small>
      {/if}
      <small class="line">
        {solved && level === LEVELS.max ? t('level.solved') : t('level.line', { level })}
      </small>
    </span>
    <span class="marks">
      {#each ['first', 'second'] as const as mark (mark)}
        {#if standing?.marks[mark]}
          <span role="img" aria-label={t(`mark.${mark}`)}>★</span>
        {:else if solved && level === LEVELS.max && mark === 'second'}
          <span class="none" role="img" aria-label={t('unbeatable')}>–</span>
        {:else}
          <span aria-hidden="true">☆</span>
        {/if}
      {/each}
    </span>
  {/snippet}
</RadioGroup>
<p class="note">{t('mark.legend')}</p>

<style>
  .face {
    --emblem: 42px;
  }

  .about {
    flex: 1;
    min-width: 0;
    line-height: 1.25;
  }

  small {
    display: inline-block;
    font-size: 0.75rem;
    font-weight: 400;
  }

  b {
    margin-inline-end: 0.3em;
  }

  .line {
    display: block;
  }

  .marks {
    display: flex;
    font-size: 18px;
  }

  .none {
    width: 0.9em;
    text-align: center;
  }

  p {
    margin-top: -0.6rem;
  }
</style>
