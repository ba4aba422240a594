<script lang="ts">
  import { isOver } from '../../game/position';
  import { rewind } from '../../game/timeline';
  import type { Replay } from '../../state/replay.svelte';
  import { namesOf } from '../../words/names';
  import Action from '../common/Action.svelte';
  import MoveList from '../study/MoveList.svelte';
  import Study from '../study/Study.svelte';
  import ReplayTable from './ReplayTable.svelte';

  const { replay }: { replay: Replay } = $props();
  const { steps } = $derived(replay.timeline);
  const go = (at: number) => replay.goTo(at);

  function playOn() {
    replay.playOn();
    location.hash = '#/play';
  }
</script>

<Study title="Replay">
  <ReplayTable {replay} ongo={go}>
    <Action
      icon="play"
      label="Play on"
      disabled={isOver(rewind(replay.timeline, replay.at).position.cells)}
      onclick={playOn}
    />
  </ReplayTable>
  {#snippet panel()}
    <label class="field">
      Move {replay.at} of {steps.length}
      <input
        type="range"
        min="0"
        max={steps.length}
        value={replay.at}
        oninput={(event) => go(event.currentTarget.valueAsNumber)}
      />
    </label>
    <MoveList {steps} names={namesOf(replay.record.players)} at={replay.at} ongo={go} />
    <p class="note">Play on starts a new game from the position shown. This one stays as it is.</p>
  {/snippet}
</Study>
