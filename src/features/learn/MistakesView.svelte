<script lang="ts">
  import { t } from 'words:learn';
  import Action from '../../app/controls/Action.svelte';
  import BackLink from '../../app/controls/BackLink.svelte';
  import * as icons from '../../app/controls/icons';
  import { getServices } from '../../app/services';
  import ExerciseView from '../../board/ExerciseView.svelte';
  import { loadReview } from '../../storage/reviews';
  import { retryTask } from '../review';
  import { findMistakes } from './mistakes';

  const services = getServices();
  const { router, storage, people } = services;
  let current = $state(0);

  async function findTasks() {
    const mistakes = await findMistakes(services);
    const open = mistakes.filter(({ id }) => !people.hasFinished('puzzle', id));
    const reviews = await Promise.all(open.map(({ key }) => loadReview(storage, key)));
    return open.flatMap(({ id, before, choice }, i) => {
      const analysis = reviews[i]?.analyses[before.steps.length]?.at(-1);
      return analysis ? { id, task: retryTask(before, choice, analysis) } : [];
    });
  }
</script>

{#snippet back()}<BackLink to={{ screen: 'puzzles' }} place={t('puzzles')} />{/snippet}

{#await findTasks() then tasks}
  {#each tasks.slice(current, current + 1) as { id, task } (id)}
    {const isLast = $derived(current === tasks.length - 1)}
    <ExerciseView
      title={t('mistakes.title', { number: current + 1, count: tasks.length })}
      {task}
      onsolved={() => people.finish('puzzle', id)}
      {back}
    >
      {#snippet next(solved)}
        <Action
          icon={icons.next}
          label={t(isLast ? 'done' : solved ? 'puzzle.next' : 'puzzle.skip')}
          primary={solved}
          onclick={() => (isLast ? router.go({ screen: 'puzzles' }, { replace: true }) : current++)}
        />
      {/snippet}
    </ExerciseView>
  {:else}
    <div class="page">
      <h1>{t('mistakes')}</h1>
      <p>{t('mistakes.none')}</p>
      <div>{@render back()}</div>
    </div>
  {/each}
{/await}
