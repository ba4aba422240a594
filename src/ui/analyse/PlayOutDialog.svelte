<script lang="ts">
  import { untrack } from 'svelte';
  import { SEATS } from '../../game/position';
  import { LEVELS } from '../../game/rules';
  import { playerAt } from '../../game/timeline';
  import type { Sandbox } from '../../state/sandbox.svelte';
  import Choice from '../common/Choice.svelte';
  import Dialog from '../common/Dialog.svelte';
  import LevelChoice from '../common/LevelChoice.svelte';

  const { sandbox, onclose }: { sandbox: Sandbox; onclose: () => void } = $props();
  let seat = $state(untrack(() => sandbox.timeline.position.turn));
  let level = $state<number>(LEVELS.max);

  function start() {
    sandbox.playOut(seat, level);
    location.hash = '#/play';
  }
</script>

<Dialog title="Play it out" {onclose}>
  <Choice
    legend="You take the side of"
    options={SEATS.map((each) => [each, sandbox.names[playerAt(sandbox.timeline, each)]])}
    value={seat}
    onchange={(chosen) => (seat = chosen)}
  />
  <LevelChoice bind:level />
  {#snippet footer()}
    <button class="button primary" data-initial-focus onclick={start}>Start game</button>
  {/snippet}
</Dialog>
