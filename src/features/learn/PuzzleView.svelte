<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:learn';
  import Action from '../../app/controls/Action.svelte';
  import BackLink from '../../app/controls/BackLink.svelte';
  import * as icons from '../../app/controls/icons';
  import { getServices } from '../../app/services';
  import type { Task } from '../../board/exercise.svelte';
  import ExerciseView from '../../board/ExerciseView.svelte';
  import { positionQuery } from '../../game/link';
  import type { Practice } from './practice.svelte';

  interface Props {
    /** Of a puzzle, or of one of the person's own mistakes. */
    id: string;
    title: string;
    task: Task;
    practice: Practice;
  }

  const props: Props = $props();
  const { id, title, task, practice } = untrack(() => ({ ...props }));
  const { router, people } = getServices();

  function goOn() {
    practice.leave(id);
    // One history entry for a whole run of puzzles, so that Back leads to their page.
    router.go({ screen: 'puzzles', id: practice.next }, { replace: true });
  }
</script>

<ExerciseView {title} {task} onsolved={() => people.finish('puzzle', id)}>
  {#snippet back()}<BackLink to={{ screen: 'puzzles' }} place={t('puzzles')} />{/snippet}
  {#snippet next(solved)}
    {#if solved}<Action
        icon={icons.analyse}
        label={t('analyse')}
        onclick={() => router.go({ screen: 'analyse', query: positionQuery(task.start) })}
      />{/if}
    <Action
      icon={icons.next}
      label={t(solved ? 'puzzle.next' : 'puzzle.skip')}
      primary={solved}
      onclick={goOn}
    />
  {/snippet}
</ExerciseView>
