<script lang="ts">
  import { t } from 'words:learn';
  import Action from '../../app/controls/Action.svelte';
  import * as icons from '../../app/controls/icons';
  import BackLink from '../../app/controls/BackLink.svelte';
  import { getServices } from '../../app/services';
  import ExerciseView from '../../board/ExerciseView.svelte';
  import { PUZZLES, type Puzzle } from './puzzles';
  import { puzzleTask } from './tasks';

  const { puzzle, isDaily }: { puzzle: Puzzle; isDaily: boolean } = $props();
  const { router, engine, people } = getServices();

  const { rule, theme, difficulty, board } = $derived(puzzle);
  const siblings = $derived(PUZZLES.filter((each) => each.rule === rule && each.theme === theme));
  const title = $derived(
    t('puzzle.title', {
      theme: t(`theme.${theme}`),
      number: siblings.indexOf(puzzle) + 1,
      difficulty: t(`difficulty.${difficulty}`),
      solved: false,
    }),
  );

  function goOn() {
    const later = PUZZLES.slice(PUZZLES.indexOf(puzzle) + 1);
    const following = later.find(({ id }) => !people.hasFinished('puzzle', id));
    // One history entry for a whole run of puzzles, so that Back leads to the list.
    router.go({ screen: 'puzzles', id: following?.id ?? rule }, { replace: true });
  }
</script>

<ExerciseView
  title={isDaily ? t('daily') : title}
  task={puzzleTask(puzzle, engine)}
  onsolved={() => people.finish('puzzle', puzzle.id)}
>
  {#snippet back()}<BackLink to={{ screen: 'puzzles', id: rule }} place={t('puzzles')} />{/snippet}
  {#snippet next(solved)}
    {#if solved}
      <Action
        icon={icons.analyse}
        label={t('analyse')}
        onclick={() => router.go({ screen: 'analyse', query: `rule=${rule}&board=${board}` })}
      />
    {/if}
    <Action
      icon={icons.next}
      label={t(solved ? 'puzzle.next' : 'puzzle.skip')}
      primary={solved}
      onclick={goOn}
    />
  {/snippet}
</ExerciseView>
