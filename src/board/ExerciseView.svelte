<script lang="ts">
  import { onDestroy, tick, untrack, type Snippet } from 'svelte';
  import { t } from 'words:coach';
  import Action from '../app/controls/Action.svelte';
  import Icon from '../app/controls/Icon.svelte';
  import * as icons from '../app/controls/icons';
  import { getServices } from '../app/services';
  import { Player } from '../game/player';
  import { canSwap, playerToMove, SWAP } from '../game/timeline';
  import type { Voice } from '../words/game';
  import type { Emblems } from './Emblem.svelte';
  import { Exercise, type Task } from './exercise.svelte';
  import Table from './Table.svelte';

  interface Props {
    title: string;
    /** Fixed for the life of this view. */
    task: Task;
    /** Whose game the task is from, if anybody's. */
    voice?: Voice;
    emblems?: Emblems;
    onsolved?: () => void;
    back: Snippet;
    /** The ways on, told whether the task has been solved. */
    next: Snippet<[solved: boolean]>;
  }

  const { title, task, voice, emblems, onsolved, back, next }: Props = $props();
  const learner = $derived(playerToMove(task.start));
  const nameOf = (player: Player) => t(player === learner ? 'you' : 'exercise.opponent');
  const { names, you }: Voice = $derived(
    voice ?? { names: [nameOf(Player.First), nameOf(Player.Second)], you: learner },
  );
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

  function restart() {
    services.notices.toast = null;
    exercise.restart();
  }

  function reveal() {
    restart();
    revealed = true;
  }

  // When a try ends, the way on is one key away.
  $effect(() => {
    if (exercise.status !== 'solved' && exercise.status !== 'wrong') return;
    void tick().then(() => view?.querySelector<HTMLElement>('.primary')?.focus());
  });
</script>

{#snippet swap()}
  <button class="button small" onclick={() => exercise.play(SWAP)}>
    <Icon path={icons.swap} />
    {t('swap')}
  </button>
{/snippet}

<div bind:this={view}>
  <h1>{title}</h1>
  <Table
    {playback}
    {names}
    {marks}
    near={learner}
    state={phase}
    {you}
    {emblems}
    {caption}
    coach={exercise.status}
    onplay={(pit, seat) => exercise.play(pit, seat)}
    corner={back}
    prompt={untouched && canSwap(task.start) ? swap : undefined}
  >
    {#snippet actions()}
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
  </Table>
</div>

<style>
  /* The table's caption, as a coach's card. */
  :global(.table .caption.coach) {
    min-height: calc(3.75em + 0.6rem + 4px);
    padding: 0.3rem 0.6rem;
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: var(--surface);
  }

  :global(.table .caption.solved) {
    border-color: var(--good);
  }

  :global(.table .caption.wrong) {
    border-color: var(--bad);
    border-style: dashed;
  }

  div {
    display: contents;
  }

  h1 {
    padding: 0.2rem 8px 0;
    font-size: clamp(1rem, 2.4vh, 1.5rem);
    text-align: center;
  }

  /* The board needs the room more. */
  @media (max-height: 22rem) {
    h1 {
      position: absolute;
      scale: 0;
    }
  }
</style>
