<script lang="ts">
  import { onDestroy, tick, untrack, type Snippet } from 'svelte';
  import { t } from 'words:coach';
  import Action from '../app/controls/Action.svelte';
  import Hand from '../app/controls/Hand.svelte';
  import * as icons from '../app/controls/icons';
  import { getServices } from '../app/services';
  import { cellOf } from '../game/position';
  import { canSwap, playerToMove, SWAP } from '../game/timeline';
  import { say } from '../platform/voice';
  import { language } from '../words/language.svelte';
  import { Exercise, type Task } from './exercise.svelte';
  import { loneSeating } from './lone-seating';
  import SwapButton from './SwapButton.svelte';
  import type { Seating } from './table-options';
  import Table from './Table.svelte';
  import TableTitle from './TableTitle.svelte';

  interface Props {
    title: string;
    /** Fixed for the life of this view. */
    task: Task;
    /** Whose game the task is from, if anybody's. */
    seating?: Seating;
    /** Has a hand show each step and a voice say the words, for somebody who cannot read. */
    guided?: boolean;
    onsolved?: () => void;
    back: Snippet;
    /** The ways on, told whether the task has been solved. */
    next: Snippet<[solved: boolean]>;
  }

  const { title, task, seating: given, guided, onsolved, back, next }: Props = $props();
  const learner = $derived(playerToMove(task.start));
  const seating: Seating = $derived({ ...loneSeating(learner), ...given, near: learner });
  const services = getServices();
  const exercise = untrack(() => new Exercise(services, task, () => onsolved?.()));
  const { playback } = exercise;
  onDestroy(() => exercise.stop());

  let view: HTMLElement;
  const untouched = $derived(
    playback.timeline.steps.length === task.start.steps.length && exercise.status === 'going',
  );
  const marks = $derived.by(() => {
    const [pit, kind] =
      exercise.answer !== null
        ? [exercise.answer, 'answer' as const]
        : [untouched ? task.pointer : undefined, 'pointer' as const];
    if (pit === undefined || pit === SWAP) return {};
    return {
      [pit]: {
        badge: { text: t(`exercise.${kind}.badge`), points: true },
        spoken: t(`exercise.${kind}.spoken`),
      },
    };
  });
  const phase = $derived.by(() => {
    if (playback.busy) return 'sowing';
    if (exercise.status === 'checking') return 'thinking';
    return exercise.status === 'going' && !playback.timeline.over ? 'waiting' : 'over';
  });

  const caption = $derived.by(() => {
    const { answer, wasShown } = exercise;
    if (answer === SWAP) return t('exercise.answer.swap');
    if (answer !== null) return t('exercise.answer.text', { pit: answer + 1 });
    return wasShown && exercise.status === 'solved' ? t('exercise.shown') : exercise.text;
  });

  const nextTap = $derived.by(() => {
    if (!guided || playback.busy || exercise.status === 'checking') return;
    if (exercise.status !== 'going') return '.tools .primary';
    const { cells, turn } = playback.timeline.position;
    const pit = task.rightPit?.(playback.timeline);
    return pit === undefined ? undefined : `[data-cell="${cellOf(cells, turn, pit)}"] .ring`;
  });

  $effect(() => {
    if (guided && services.preferences.values.sound) return say(caption, language());
  });

  function restart() {
    services.notices.refusal = null;
    exercise.restart();
  }

  function reveal() {
    services.notices.refusal = null;
    void exercise.reveal();
  }

  // When a try ends, the way on is one key away.
  $effect(() => {
    if (exercise.status !== 'solved' && exercise.status !== 'wrong') return;
    void tick().then(() => view?.querySelector<HTMLElement>('.tools .primary')?.focus());
  });
</script>

{#snippet heading()}<TableTitle {title} />{/snippet}

{#snippet swap()}
  <SwapButton {seating} player={learner} onclick={() => exercise.play(SWAP)} />
{/snippet}

{#snippet tools()}
  <Action
    icon={icons.undo}
    label={t('exercise.again')}
    primary={exercise.status === 'wrong'}
    disabled={untouched}
    onclick={restart}
  />
  {#if task.answerAt && exercise.status !== 'solved'}
    <Action icon={icons.hint} label={t('exercise.answer')} onclick={reveal} />
  {/if}
  {@render next(exercise.status === 'solved')}
{/snippet}

<div bind:this={view}>
  <Table
    {playback}
    {seating}
    board={{ state: phase, numbered: true, marks, onplay: (pit, seat) => exercise.play(pit, seat) }}
    caption={{ shown: caption, coach: exercise.status }}
    slots={{
      back,
      title: heading,
      steps: untouched && canSwap(task.start) ? swap : undefined,
      tools,
    }}
  />
</div>
{#if nextTap}<Hand at={nextTap} />{/if}

<style>
  div {
    display: contents;
  }
</style>
