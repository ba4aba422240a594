<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from 'words:learn';
  import Page from '../../app/controls/Page.svelte';
  import Tabs from '../../app/controls/Tabs.svelte';
  import type { RouteTo } from '../../app/router.svelte';
  import LessonList from './LessonList.svelte';
  import { LESSONS } from './lessons';
  import LessonView from './LessonView.svelte';
  import PuzzlesPart from './PuzzlesPart.svelte';

  const { route }: { route: RouteTo<'learn' | 'puzzles'> } = $props();
  const lesson = $derived(
    route.screen === 'learn' && LESSONS.find(({ id }) => id === route.lesson),
  );
</script>

{#snippet page(contents: Snippet)}
  <Page title={t('screen.learn')}>
    <Tabs
      label={t('screen.learn')}
      tabs={[
        [{ screen: 'learn' }, t('lessons'), route.screen === 'learn'],
        [{ screen: 'puzzles' }, t('puzzles'), route.screen === 'puzzles'],
        [{ screen: 'analyse', query: '' }, t('screen.analyse'), false],
      ]}
    />
    {@render contents()}
  </Page>
{/snippet}

{#snippet lessons()}<LessonList />{/snippet}

{#if route.screen === 'puzzles'}
  <PuzzlesPart id={route.id} {page} />
{:else if lesson}
  {#key lesson}<LessonView {lesson} />{/key}
{:else}
  {@render page(lessons)}
{/if}
