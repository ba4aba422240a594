<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { t } from 'words:review';
  import Action from '../../app/controls/Action.svelte';
  import * as icons from '../../app/controls/icons';
  import { getServices } from '../../app/services';
  import PanelLayout, { showBoard } from '../../board/PanelLayout.svelte';
  import { writeLink } from '../../game/link';
  import type { Player } from '../../game/player';
  import { turnAndReply } from '../../game/tactics';
  import { follow, rewind } from '../../game/timeline';
  import type { SavedGame } from '../../storage/slots';
  import { describeEngineFault } from '../../words/game';
  import { getGameInPlay } from '../play';
  import { helpMarker } from './help';
  import { isFault } from './grading';
  import MoveVerdict from './MoveVerdict.svelte';
  import { Replay } from './replay.svelte';
  import ReplayTable from './ReplayTable.svelte';
  import { reviewOf } from './review.svelte';
  import ReviewGraph from './ReviewGraph.svelte';
  import ReviewSummary from './ReviewSummary.svelte';
  import SecondTries from './SecondTries.svelte';

  const { game, retry }: { game: SavedGame; retry?: Player } = $props();
  const services = getServices();
  const { router, engine } = services;
  const replay = untrack(() => new Replay(services, game));
  const { key, record, timeline, playback, names } = replay;
  const review = reviewOf(engine, writeLink(record), timeline);

  replay.goTo(timeline.steps.length);
  void review.run();
  void helpMarker(getGameInPlay(), services).noteGame(record.id);
  onDestroy(() => review.stop());

  // Second tries have an address of their own, so that Back leads to the review.
  const retrying = $derived(
    review.judged.find(({ player, judgement }) => player === retry && isFault(judgement))?.player,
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
    router.go({
      screen: 'analyse',
      query: writeLink({ ...record, moves, resigned: null, id: null }),
    });
  }

  // A reader who has only waited is taken to what matters most.
  $effect(() => {
    const point = review.turningPoint;
    if (point && !moved) untrack(() => go(point.index + 1));
  });
</script>

{#if retrying !== undefined}
  <SecondTries
    {review}
    {names}
    player={retrying}
    onclose={() => router.go({ screen: 'review', key }, { replace: true })}
  />
{:else}
  <PanelLayout title={t('review')} tall>
    <ReplayTable {replay} ongo={go} inLine={watching}>
      <Action icon={icons.analyse} label={t('screen.analyse')} onclick={analyse} />
    </ReplayTable>
    {#snippet panel()}
      <ReviewGraph {review} {names} near={record.near} at={replay.at} ongo={go} />
      {#if review.status !== 'done'}
        <div class="progress">
          {#if review.status === 'failed'}
            <p class="problem" role="alert">{describeEngineFault()}</p>
          {:else}
            <progress value={review.progress} aria-label={t('review.running')}></progress>
          {/if}
          <button
            class="button small"
            onclick={() => (review.status === 'running' ? review.stop() : review.run())}
          >
            {review.status === 'running' ? t('review.cancel') : t('continue')}
          </button>
        </div>
      {/if}
      <MoveVerdict {review} {names} at={replay.at} onwatch={watch} />
      <ReviewSummary
        {review}
        {record}
        at={replay.at}
        ongo={go}
        onretry={(player) => router.go({ screen: 'review', key, retry: player })}
      />
    {/snippet}
  </PanelLayout>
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
