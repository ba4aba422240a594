<script lang="ts">
  import { t } from 'words:learn';
  import Action from '../../app/controls/Action.svelte';
  import * as icons from '../../app/controls/icons';
  import BackLink from '../../app/controls/BackLink.svelte';
  import { getServices } from '../../app/services';
  import ExerciseView from '../../board/ExerciseView.svelte';
  import { WEAKEST } from '../../game/opponents';
  import { computer } from '../../game/player';
  import { PRESETS } from '../../game/rules';
  import { gameFrom } from '../../game/setup';
  import { getGameStore } from '../play';
  import { BASICS, LESSONS, type Lesson } from './lessons';
  import { lessonTask } from './tasks';

  const { lesson }: { lesson: Lesson } = $props();
  const { router, random, people } = getServices();
  const store = getGameStore();

  let drill = $state(0);
  const isLastDrill = $derived(drill === lesson.drills.length - 1);
  const number = $derived(LESSONS.indexOf(lesson) + 1);
  const following = $derived(LESSONS[number]);

  function playFirstGame() {
    const { rules, randomStart } = PRESETS.find(({ id }) => id === lesson.id) ?? PRESETS[0];
    const players = { near: people.seat(), far: computer(WEAKEST.id) };
    store.start(gameFrom({ ...players, seat: 0, rules, randomStart }, random));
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
    onsolved={() => isLastDrill && people.finish('lesson', lesson.id)}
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
