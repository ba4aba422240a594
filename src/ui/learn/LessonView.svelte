<script lang="ts">
  import { lessonTask } from '../../coach/lesson-task';
  import { BASICS, LESSONS, type Lesson } from '../../coach/lessons';
  import { DEFAULT_RULES } from '../../game/rules';
  import { setupFrom } from '../../state/new-game';
  import Action from '../common/Action.svelte';
  import { getApp } from '../context';
  import BackLink from '../study/BackLink.svelte';
  import ExerciseView from '../study/ExerciseView.svelte';

  const { lesson }: { lesson: Lesson } = $props();
  const { game, preferences, progress, services } = getApp();

  let drill = $state(0);
  const isLastDrill = $derived(drill === lesson.drills.length - 1);
  const number = $derived(LESSONS.indexOf(lesson) + 1);
  const following = $derived(LESSONS[number]);

  function playFirstGame() {
    const choices = {
      opponent: 'computer',
      level: 1,
      seat: 0,
      rules: DEFAULT_RULES,
      randomStart: false,
    } as const;
    game.startGame(setupFrom({ ...preferences.values.newGame, ...choices }, services.random));
    location.hash = '#/play';
  }
</script>

{#key drill}
  <ExerciseView
    title="{lesson.title}, {drill + 1} of {lesson.drills.length}"
    task={lessonTask(lesson.drills[drill]!)}
    onsolved={() => isLastDrill && progress.finish('lesson', lesson.id)}
  >
    {#snippet back()}<BackLink href="#/learn" label="Lessons" />{/snippet}
    {#snippet next(solved)}
      {#if !isLastDrill || !solved}
        <Action
          icon="next"
          label="Next"
          primary={solved}
          disabled={!solved}
          onclick={() => drill++}
        />
      {:else}
        {#if number === BASICS || !following}
          <Action icon="play" label="Play level 1" primary onclick={playFirstGame} />
        {/if}
        <Action
          icon="next"
          label={following ? 'Next lesson' : 'Puzzles'}
          primary={number !== BASICS && !!following}
          onclick={() =>
            (location.hash = following ? `#/learn/lessons/${following.id}` : '#/learn/puzzles')}
        />
      {/if}
    {/snippet}
  </ExerciseView>
{/key}
