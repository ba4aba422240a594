<script lang="ts">
  import { seatOf } from '../../game/timeline';
  import type { ListedGame } from '../../state/library.svelte';
  import { describeDay } from '../../words/dates';
  import { describeStanding, titleOf } from '../../words/results';
  import { describeRules } from '../../words/rules';
  import MiniBoard from '../board/MiniBoard.svelte';
  import Icon from '../common/Icon.svelte';
  import { getApp } from '../context';

  const {
    listed,
    onshare,
    ondelete,
  }: { listed: ListedGame; onshare: () => void; ondelete: () => void } = $props();
  const { key, record, summary, outcome } = $derived(listed);
  const { game } = getApp();
  const id = $props.id();

  function resume() {
    if (game.key !== key) game.resume(listed);
    location.hash = '#/play';
  }
</script>

<li class="card" data-game={key}>
  <div class="about">
    <MiniBoard cells={summary.cells} near={seatOf(summary, record.near)} />
    <div {id}>
      <h2>
        <bdi>{titleOf(record.players[0])}</bdi> <span class="note">v</span>
        <bdi>{titleOf(record.players[1])}</bdi>
      </h2>
      <p>{describeStanding(record, outcome)}</p>
      <p class="note">
        {describeRules(record.rules)}{record.remote ? ', by link' : ''} ·
        <time>{describeDay(record.updatedAt)}</time>
      </p>
    </div>
  </div>
  <div class="row">
    {#if outcome.winner === null}
      <button class="button primary" aria-describedby={id} onclick={resume}>Continue</button>
    {:else}
      <a class="button" href="#/games/{key}/review" aria-describedby={id}>Review</a>
    {/if}
    <a class="button" href="#/games/{key}" aria-describedby={id}>Replay</a>
    <button
      class="button quiet icon"
      aria-label="Share"
      title="Share"
      aria-describedby={id}
      onclick={onshare}
    >
      <Icon name="share" />
    </button>
    <button
      class="button quiet icon"
      aria-label="Delete"
      title="Delete"
      aria-describedby={id}
      onclick={ondelete}
    >
      <Icon name="bin" />
    </button>
  </div>
</li>

<style>
  li {
    gap: 0.5rem;
    padding: 0.75rem;
    content-visibility: auto;
    contain-intrinsic-size: auto 7.5rem;
  }

  .about {
    display: grid;
    grid-template-columns: min(34%, 10rem) minmax(0, 1fr);
    align-items: center;
    gap: 0.75rem;
  }

  h2 {
    font: inherit;
    font-weight: 600;
  }

  time {
    display: inline-block;
  }

  .row {
    gap: 0.3rem;
  }

  .row > * {
    padding-inline: min(0.9rem, 2.2vw);
  }

  .icon {
    min-width: 40px;
    padding: 0;
  }

  :not(.icon) + .icon {
    margin-left: auto;
  }

  @media (min-width: 46rem) {
    li {
      grid-template-columns: minmax(0, 1fr) auto;
      contain-intrinsic-size: auto 4.2rem;
    }

    .about {
      grid-template-columns: 8rem minmax(0, 1fr);
    }
  }
</style>
