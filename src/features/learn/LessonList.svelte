<script lang="ts">
  import { t } from 'words:learn';
  import Hand from '../../app/controls/Hand.svelte';
  import Icon from '../../app/controls/Icon.svelte';
  import * as icons from '../../app/controls/icons';
  import { addressOf } from '../../app/router.svelte';
  import { getServices } from '../../app/services';
  import { BASICS, LESSONS } from './lessons';

  const { people } = getServices();
  const upNext = $derived(LESSONS.find(({ id }) => !people.hasFinished('lesson', id)));
  const PARTS = [
    [t('lessons.basics'), LESSONS.slice(0, BASICS)],
    [t('lessons.beyond'), LESSONS.slice(BASICS, -1)],
    [t('lessons.other'), LESSONS.slice(-1)],
  ] as const;
</script>

{#each PARTS as [heading, lessons] (heading)}
  <h2>{heading}</h2>
  <ul>
    {#each lessons as lesson (lesson.id)}
      {const done = $derived(people.hasFinished('lesson', lesson.id))}
      <li>
        <a
          class={['card', { next: lesson === upNext }]}
          href={addressOf({ screen: 'learn', lesson: lesson.id })}
        >
          <span class={['number', { done }]}>
            {#if done}<Icon path={icons.check} /><span class="visually-hidden">
                {t('lesson.done')}
              </span>{:else}{LESSONS.indexOf(lesson) + 1}{/if}
          </span>
          <span><b>{t(lesson.id)}</b> <span class="note">{t(`${lesson.id}.about`)}</span></span>
        </a>
      </li>
    {/each}
  </ul>
{/each}
{#if people.current.child}<Hand at=".card.next" />{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    gap: 0.5rem;
  }

  a {
    grid-template-columns: auto minmax(0, 1fr);
    align-content: center;
    align-items: center;
    height: 100%;
    padding: 0.7rem;
    color: inherit;
    text-decoration: none;
  }

  a:hover,
  .next {
    border-color: var(--accent);
  }

  b {
    display: block;
  }

  .number {
    position: relative;
    display: grid;
    place-items: center;
    width: 2.25rem;
    height: 2.25rem;
    border-radius: 50%;
    background: var(--raised);
    font-weight: 700;
  }

  .done {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
