<script lang="ts">
  import { t } from 'words:learn';
  import Action from '../../app/controls/Action.svelte';
  import * as icons from '../../app/controls/icons';
  import BackLink from '../../app/controls/BackLink.svelte';
  import { progressOf } from '../../app/progress.svelte';
  import { getServices } from '../../app/services';
  import ExerciseView from '../../board/ExerciseView.svelte';
  import { PRESETS } from '../../game/rules';
  import { gameFrom } from '../../game/setup';
  import { DEFAULT_SETTINGS } from '../../storage/settings';
  import { getGameInPlay } from '../play';
  import { BASICS, LESSONS, type Lesson } from './lessons';
  import { lessonTask } from './tasks';

  const { lesson }: { lesson: Lesson } = $props();
  const { preferences, router, random } = getServices();
  const progress = progressOf(getServices());
  const game = getGameInPlay();

  let drill = $state(0);
  const isLastDrill = $derived(drill === lesson.drills.length - 1);
  const number = $derived(LESSONS.indexOf(lesson) + 1);
  const following = $derived(LESSONS[number]);

  function playFirstGame() {
    const { names } = preferences.values.newGame;
    const { rules } = PRESETS.find(({ id }) => id === lesson.id) ?? PRESETS[0];
    game.start(
      gameFrom({ ...DEFAULT_SETTINGS.newGame, opponent: 'computer', names, rules }, random),
    );
    router.go({ screen: 'play' });
  }
</script>

{#key drill}
  <ExerciseView
    title={t('lesson.title', {
      title: t(lesson.id),
      number: drill + 1,
      count: lesson.drills.length,
    })}
    task={lessonTask(lesson.drills[drill]!)}
    onsolved={() => isLastDrill && progress.finish('lesson', lesson.id)}
  >
    {#snippet back()}<BackLink to={{ screen: 'learn' }} place={t('lessons')} />{/snippet}
    {#snippet next(solved)}
      {#if !isLastDrill || !solved}
        <Action
          icon={icons.next}
          label={t('next')}
          primary={solved}
          disabled={!solved}
          onclick={() => drill++}
        />
      {:else}
        {#if number === BASICS || !following}
          <Action icon={icons.play} label={t('lesson.play')} primary onclick={playFirstGame} />
        {/if}
        <Action
          icon={icons.next}
          label={following ? t('lesson.next') : t('puzzles')}
          primary={number !== BASICS && !!following}
          onclick={() =>
            router.go(
              following ? { screen: 'learn', lesson: following.id } : { screen: 'puzzles' },
            )}
        />
      {/if}
    {/snippet}
  </ExerciseView>
{/key}
