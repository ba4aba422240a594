<script lang="ts">
  import { t } from 'words:review';
  import { showBoard } from '../../board/PanelLayout.svelte';
  import { isComputer, opponentOf, type Player } from '../../game/player';
  import type { GameRecord } from '../../game/record';
  import { namesOf } from '../../words/game';
  import { isFault } from './grading';
  import MoveList from './MoveList.svelte';
  import type { Review } from './review.svelte';
  import { summarise } from './verdicts';

  interface Props {
    review: Review;
    record: GameRecord;
    at: number;
    ongo: (at: number) => void;
    onretry: (player: Player) => void;
  }

  const { review, record, at, ongo, onretry }: Props = $props();
  const names = $derived(namesOf(record));
  const point = $derived(review.turningPoint);
  const grades = $derived(
    Object.fromEntries(review.judged.map(({ index, judgement }) => [index, judgement.grade])),
  );
</script>

{#if review.status === 'done'}
  <div class="part">
    {#if point}
      <button
        class="button small"
        onclick={() => {
          ongo(point.index + 1);
          showBoard();
        }}
      >
        {t('summary.turning-point', { number: point.index + 1, name: names[point.player] })}
      </button>
    {:else}
      <p class="note">{t('summary.no-turning-point')}</p>
    {/if}
  </div>
{/if}

{#each [record.near, opponentOf(record.near)] as player (player)}
  {const judgements = $derived(
    review.judged.filter((step) => step.player === player).map(({ judgement }) => judgement),
  )}
  <div class="part">
    <div class="row spread">
      <h2><bdi>{names[player]}</bdi></h2>
      {#if !isComputer(record.players[player]) && judgements.some(isFault)}
        <button
          class="button small primary"
          aria-label={t('again.as', { name: names[player] })}
          onclick={() => onretry(player)}
        >
          {t('again')}
        </button>
      {/if}
    </div>
    <p class="note">{summarise(judgements)}</p>
  </div>
{/each}

<h2 class="part">{t('moves')}</h2>
<MoveList steps={review.timeline.steps} {names} {at} {ongo} {grades} />

<style>
  .part {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding-top: 0.6rem;
    border-top: 1px solid var(--raised);
  }

  h2 {
    min-width: 0;
    font-size: 1.1rem;
  }
</style>
