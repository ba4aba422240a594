<script lang="ts">
  import { isFault } from '../../coach/grading';
  import { GRADE_WORDS, summarise } from '../../coach/review-words';
  import { isComputer } from '../../game/player';
  import { other, type Seat } from '../../game/position';
  import type { GameRecord } from '../../game/record';
  import type { Review } from '../../state/review.svelte';
  import { inSentence, namesOf } from '../../words/names';
  import MoveList from '../study/MoveList.svelte';
  import { showBoard } from '../study/show-board';

  interface Props {
    review: Review;
    record: GameRecord;
    at: number;
    ongo: (at: number) => void;
    onretry: (player: Seat) => void;
  }

  const { review, record, at, ongo, onretry }: Props = $props();
  const names = $derived(namesOf(record.players));
  const point = $derived(review.turningPoint);
  const grades = $derived(
    Object.fromEntries(
      review.judged.map(({ index, judgement }) => [index, GRADE_WORDS[judgement.grade]]),
    ),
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
        Turning point: move {point.index + 1}, by {inSentence(names[point.player])}
      </button>
    {:else}
      <p class="note">No turning point: neither side went wrong.</p>
    {/if}
  </div>
{/if}

{#each [record.near, other(record.near)] as player (player)}
  {const judgements = $derived(
    review.judged.filter((step) => step.player === player).map(({ judgement }) => judgement),
  )}
  <div class="part">
    <div class="row spread">
      <h2><bdi>{names[player]}</bdi></h2>
      {#if !isComputer(record.players[player]) && judgements.some(isFault)}
        <button
          class="button small primary"
          aria-label="Try again as {names[player]}"
          onclick={() => onretry(player)}
        >
          Try again
        </button>
      {/if}
    </div>
    <p class="note">{summarise(judgements)}</p>
  </div>
{/each}

<h2 class="part">Moves</h2>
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
