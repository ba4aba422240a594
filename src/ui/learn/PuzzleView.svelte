<script lang="ts">
  import { THEMES, type Puzzle } from '../../coach/puzzle';
  import { puzzleTask } from '../../coach/puzzle-task';
  import { PUZZLES } from '../../coach/puzzles';
  import Action from '../common/Action.svelte';
  import { getApp } from '../context';
  import BackLink from '../study/BackLink.svelte';
  import ExerciseView from '../study/ExerciseView.svelte';

  const { puzzle }: { puzzle: Puzzle } = $props();
  const { progress, services } = getApp();

  const task = $derived(puzzleTask(puzzle, services.engine));
  const siblings = $derived(
    PUZZLES.filter(({ rule, theme }) => rule === puzzle.rule && theme === puzzle.theme),
  );
  const list = $derived(`#/learn/puzzles/${puzzle.rule}`);

  function goOn() {
    const following = PUZZLES.slice(PUZZLES.indexOf(puzzle) + 1).find(
      ({ id }) => !progress.has('puzzle', id),
    );
    // One history entry for a whole run of puzzles, so that Back leads to the list.
    location.replace(following ? `#/learn/puzzles/${following.id}` : list);
  }
</script>

<ExerciseView
  title="{THEMES[puzzle.theme]} {siblings.indexOf(puzzle) + 1}, {puzzle.difficulty}"
  {task}
  onsolved={() => progress.finish('puzzle', puzzle.id)}
>
  {#snippet back()}<BackLink href={list} label="Puzzles" />{/snippet}
  {#snippet next(solved)}
    {#if solved}
      <Action
        icon="analyse"
        label="Analyse"
        onclick={() => (location.hash = `#/analyse?rule=${puzzle.rule}&board=${puzzle.board}`)}
      />
    {/if}
    <Action icon="next" label={solved ? 'Next puzzle' : 'Skip'} primary={solved} onclick={goOn} />
  {/snippet}
</ExerciseView>
