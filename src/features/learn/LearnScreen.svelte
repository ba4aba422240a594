<script lang="ts">
  import { t } from 'words:learn';
  import Page from '../../app/controls/Page.svelte';
  import Tabs from '../../app/controls/Tabs.svelte';
  import type { RouteTo } from '../../app/router.svelte';
  import { getServices } from '../../app/services';
  import LessonList from './LessonList.svelte';
  import { LESSONS } from './lessons';
  import LessonView from './LessonView.svelte';
  import MistakesView from './MistakesView.svelte';
  import PuzzleList from './PuzzleList.svelte';
  import { PUZZLE_RULES, PUZZLES } from './puzzles';
  import PuzzleView from './PuzzleView.svelte';
  import { followDailyPuzzle } from './today.svelte';

  const { route }: { route: RouteTo<'learn' | 'puzzles'> } = $props();
  const { clock } = getServices();
  const today = followDailyPuzzle(clock);

  const lesson = $derived(
    route.screen === 'learn' && LESSONS.find(({ id }) => id === route.lesson),
  );
  const puzzleWith = (id?: string) =>
    id === 'today' ? today() : PUZZLES.find((each) => each.id === id);
  const puzzle = $derived(route.screen === 'puzzles' && puzzleWith(route.id));
</script>

{#if lesson}
  {#key lesson}<LessonView {lesson} />{/key}
{:else if route.screen === 'puzzles' && route.id === 'mine'}
  <MistakesView />
{:else if puzzle}
  {#key puzzle}<PuzzleView {puzzle} isDaily={puzzle === today()} />{/key}
{:else}
  <Page title={t('screen.learn')}>
    <Tabs
      label={t('screen.learn')}
      tabs={[
        [{ screen: 'learn' }, t('lessons'), route.screen === 'learn'],
        [{ screen: 'puzzles' }, t('puzzles'), route.screen === 'puzzles'],
      ]}
    />
    {#if route.screen === 'puzzles'}
      <PuzzleList
        daily={today()}
        rule={PUZZLE_RULES.find((rule) => rule === route.id) ?? PUZZLE_RULES[0]}
      />
    {:else}
      <LessonList />
    {/if}
  </Page>
{/if}
