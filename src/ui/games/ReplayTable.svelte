<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Replay } from '../../state/replay.svelte';
  import { describeGame } from '../../words/moves';
  import { namesOf } from '../../words/names';
  import Table from '../board/Table.svelte';
  import BackLink from '../study/BackLink.svelte';
  import Stepper from '../study/Stepper.svelte';

  interface Props {
    replay: Replay;
    ongo: (at: number) => void;
    /** Put before the caption when the board shows something other than the game. */
    prefix?: string;
    /** Further actions. */
    children: Snippet;
  }

  const { replay, ongo, prefix = '', children }: Props = $props();
  const { record, timeline, playback } = $derived(replay);
  const names = $derived(namesOf(record.players));
  const last = $derived(timeline.steps.length);
  const resigned = $derived(
    !prefix && playback.timeline.steps.length === last ? record.resigned : null,
  );
</script>

<Table
  {playback}
  {names}
  near={record.near}
  caption={prefix + describeGame(playback.timeline, resigned, names)}
>
  {#snippet corner()}<BackLink href="#/games" label="Games" />{/snippet}
  {#snippet actions()}
    <Stepper at={replay.at} {last} {ongo} />
    {@render children()}
  {/snippet}
</Table>
