<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { isFault } from '../../coach/grading';
  import { turnAndReply } from '../../coach/retry';
  import { writeLink } from '../../game/link';
  import { follow, rewind } from '../../game/timeline';
  import type { Replay } from '../../state/replay.svelte';
  import { reviewOf } from '../../state/review.svelte';
  import { namesOf } from '../../words/names';
  import Action from '../common/Action.svelte';
  import { getApp } from '../context';
  import ReplayTable from '../games/ReplayTable.svelte';
  import { showBoard } from '../study/show-board';
  import Study from '../study/Study.svelte';
  import MoveVerdict from './MoveVerdict.svelte';
  import ReviewGraph from './ReviewGraph.svelte';
  import ReviewSummary from './ReviewSummary.svelte';
  import SecondTries from './SecondTries.svelte';

  const props: { replay: Replay } = $props();
  const app = getApp();
  const replay = untrack(() => props.replay);
  const { record, timeline, playback } = replay;
  const names = namesOf(record.players);
  const review = reviewOf(app.services.engine, writeLink(record), timeline);
  const last = timeline.steps.length;

  replay.goTo(last);
  void review.run();
  onDestroy(() => review.stop());

  // Second tries have an address of their own, so that Back leads to the review.
  const address = `#/games/${app.route.path[0]}/review`;
  const retrying = $derived(
    review.judged.find(
      ({ player, judgement }) => String(player) === app.route.path[2] && isFault(judgement),
    )?.player,
  );
  /** Whether the board has left the game for a line of the engine's. Any step goes back. */
  let watching = $state(false);
  let moved = false;

  function go(at: number) {
    moved = true;
    watching = false;
    replay.goTo(at);
  }

  function watch(line: readonly number[]) {
    const before = rewind(timeline, replay.at - 1);
    const pits = turnAndReply(before, line);
    watching = true;
    showBoard();
    playback.show(follow(before, pits), pits.length);
  }

  function analyse() {
    const moves = record.moves.slice(0, replay.at);
    location.hash = `#/analyse?${writeLink({ ...record, moves, resigned: null, id: null })}`;
  }

  // A reader who has only waited is taken to what matters most.
  $effect(() => {
    const point = review.turningPoint;
    if (point && !moved) untrack(() => go(point.index + 1));
  });
</script>

{#if retrying !== undefined}
  <SecondTries {review} {names} player={retrying} onclose={() => location.replace(address)} />
{:else}
  <Study title="Review" tall>
    <ReplayTable {replay} ongo={go} prefix={watching ? 'In this line: ' : ''}>
      <Action icon="analyse" label="Analyse" onclick={analyse} />
    </ReplayTable>
    {#snippet panel()}
      <ReviewGraph {review} {names} near={record.near} at={replay.at} ongo={go} />
      {#if review.status !== 'done'}
        <div class="progress">
          {#if review.status === 'failed'}
            <p class="problem" role="alert">The computer has stopped.</p>
          {:else}
            <progress value={review.progress} aria-label="Reviewing"></progress>
          {/if}
          <button
            class="button small"
            onclick={() => (review.status === 'running' ? review.stop() : review.run())}
          >
            {review.status === 'running' ? 'Cancel' : 'Continue'}
          </button>
        </div>
      {/if}
      <MoveVerdict {review} {names} at={replay.at} onwatch={watch} />
      <ReviewSummary
        {review}
        {record}
        at={replay.at}
        ongo={go}
        onretry={(player) => (location.hash = `${address}/${player}`)}
      />
    {/snippet}
  </Study>
{/if}

<style>
  .progress {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.75rem;
  }

  button {
    flex: none;
  }
</style>
