<script lang="ts">
  import { onDestroy, tick, untrack, type Snippet } from 'svelte';
  import { t } from 'words:coach';
  import Action from '../app/controls/Action.svelte';
  import Hand from '../app/controls/Hand.svelte';
  import * as icons from '../app/controls/icons';
  import { getServices } from '../app/services';
  import { forBoth } from '../game/player';
  import { cellOf } from '../game/position';
  import { canSwap, playerToMove, SWAP } from '../game/timeline';
  import { say } from '../platform/voice';
  import { language } from '../words/language.svelte';
  import { Exercise, type Task } from './exercise.svelte';
  import SwapButton from './SwapButton.svelte';
  import type { Seating } from './table-options';
  import Table from './Table.svelte';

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
  const seating: Seating = $derived({
    voice: {
      names: forBoth((player) => t(player === learner ? 'you' : 'exercise.opponent')),
      you: learner,
    },
    emblems: forBoth((player) => (player === learner ? 'sun' : 'moon')),
    sun: learner,
    ...given,
    near: learner,
  });
  const services = getServices();
  let revealed = $state(false);
  const exercise = untrack(() => new Exercise(services, task, () => revealed || onsolved?.()));
  const { playback } = exercise;
  onDestroy(() => exercise.stop());

  let view: HTMLElement;
  const untouched = $derived(
    playback.timeline.steps.length === task.start.steps.length && exercise.status === 'going',
  );
  const marks = $derived.by(() => {
    const [pit, kind] = revealed
      ? [task.answer, 'answer' as const]
      : [task.pointer, 'pointer' as const];
    if (pit === undefined || pit === SWAP || !untouched) return {};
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
    if (revealed && untouched) {
      return task.answer === SWAP
        ? t('exercise.answer.swap')
        : t('exercise.answer.text', { pit: task.answer! + 1 });
    }
    return revealed && exercise.status === 'solved' ? t('exercise.shown') : exercise.text;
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
    restart();
    revealed = true;
  }

  // When a try ends, the way on is one key away.
  $effect(() => {
    if (exercise.status !== 'solved' && exercise.status !== 'wrong') return;
    void tick().then(() => view?.querySelector<HTMLElement>('.tools .primary')?.focus());
  });
</script>

{#snippet heading()}<h1>{title}</h1>{/snippet}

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
  {#if task.answer !== undefined && exercise.status !== 'solved'}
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

  h1 {
    min-width: 0;
    padding-inline: 4px;
    font-size: clamp(min(1rem, 6vw), 2.4vh, 1.4rem);
    text-align: center;
    unicode-bidi: plaintext;
  }
</style>
