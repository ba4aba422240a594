<script lang="ts">
  import { t } from 'words:learn';
  import Action from '../../app/controls/Action.svelte';
  import * as icons from '../../app/controls/icons';
  import BackLink from '../../app/controls/BackLink.svelte';
  import { getServices } from '../../app/services';
  import ExerciseView from '../../board/ExerciseView.svelte';
  import { nextGameOf } from '../../game/people';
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
    const { current } = people;
    const taught = PRESETS.find(({ id }) => id === lesson.id);
    const { rules, randomStart } = taught ?? (current.child ? current.usual : PRESETS[0]);
    const players = { near: people.seat(), far: computer(nextGameOf(current).opponent) };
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
    guided={people.current.child}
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
