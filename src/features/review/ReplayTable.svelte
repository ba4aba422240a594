<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from 'words:review';
  import BackLink from '../../app/controls/BackLink.svelte';
  import { emblemsOf } from '../../board/Emblem.svelte';
  import Stepper from '../../board/Stepper.svelte';
  import Table from '../../board/Table.svelte';
  import { describeGame } from '../../words/game';
  import type { Replay } from './replay.svelte';

  interface Props {
    replay: Replay;
    ongo: (at: number) => void;
    /** Whether the board has left the game for a line of the engine's. */
    inLine?: boolean;
    /** Further actions. */
    children: Snippet;
  }

  const { replay, ongo, inLine = false, children }: Props = $props();
  const { record, timeline, playback, names } = $derived(replay);
  const last = $derived(timeline.steps.length);
  const atEnd = $derived(!inLine && playback.timeline.steps.length === last);
  const told = $derived(describeGame(playback.timeline, atEnd ? record.resigned : null, { names }));
</script>

<Table
  {playback}
  {names}
  near={record.near}
  emblems={emblemsOf(record)}
  caption={inLine ? t('review.in-line', { told }) : told}
>
  {#snippet corner()}<BackLink to={{ screen: 'games' }} place={t('screen.games')} />{/snippet}
  {#snippet actions()}
    <Stepper at={replay.at} {last} {ongo} />
    {@render children()}
  {/snippet}
</Table>
