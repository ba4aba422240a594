<script lang="ts">
  import { onDestroy, tick, untrack, type Snippet } from 'svelte';
  import type { Task } from '../../coach/task';
  import { isOver } from '../../game/position';
  import { playerToMove } from '../../game/timeline';
  import { Exercise } from '../../state/exercise.svelte';
  import type { Names } from '../../words/names';
  import Table from '../board/Table.svelte';
  import Action from '../common/Action.svelte';
  import { getApp } from '../context';

  interface Props {
    title: string;
    /** Fixed for the life of this view. */
    task: Task;
    names?: Names;
    onsolved?: () => void;
    back: Snippet;
    /** The ways on, told whether the task has been solved. */
    next: Snippet<[solved: boolean]>;
  }

  const { title, task, names = ['You', 'Opponent'], onsolved, back, next }: Props = $props();
  const app = getApp();
  const exercise = untrack(() => new Exercise(app, task, () => onsolved?.()));
  const { playback } = exercise;
  onDestroy(() => exercise.stop());

  let revealed = $state(false);
  let view: HTMLElement;
  const untouched = $derived(
    playback.timeline.steps.length === task.start.steps.length && exercise.status === 'going',
  );
  const marks = $derived(
    revealed && untouched
      ? { [task.answer!]: { badge: { text: 'Play' }, spoken: 'The answer.' } }
      : {},
  );
  const phase = $derived.by(() => {
    if (playback.busy) return 'sowing';
    if (exercise.status === 'checking') return 'thinking';
    return exercise.status === 'going' && !isOver(playback.timeline.position.cells)
      ? 'waiting'
      : 'over';
  });

  function reveal() {
    exercise.restart();
    revealed = true;
  }

  // When a try ends, the way on is one key away.
  $effect(() => {
    if (exercise.status !== 'solved' && exercise.status !== 'wrong') return;
    void tick().then(() => view?.querySelector<HTMLElement>('.primary')?.focus());
  });
</script>

<div bind:this={view}>
  <h1>{title}</h1>
  <Table
    {playback}
    {names}
    {marks}
    near={playerToMove(task.start)}
    state={phase}
    status={phase === 'waiting' ? 'your move' : ''}
    caption={revealed && untouched
      ? `The answer is pit ${task.answer! + 1}. Play it.`
      : exercise.text}
    coach={exercise.status}
    onplay={(pit, seat) => exercise.play(pit, seat)}
    corner={back}
  >
    {#snippet actions()}
      <Action
        icon="undo"
        label="Try again"
        primary={exercise.status === 'wrong'}
        disabled={untouched}
        onclick={() => exercise.restart()}
      />
      {#if task.answer !== undefined && exercise.status !== 'solved'}
        <Action icon="hint" label="Answer" onclick={reveal} />
      {/if}
      {@render next(exercise.status === 'solved')}
    {/snippet}
  </Table>
</div>

<style>
  div {
    display: contents;
  }

  h1 {
    padding: 0.2rem 8px 0;
    font-size: clamp(1rem, 2.4vh, 1.5rem);
    text-align: center;
  }
</style>
