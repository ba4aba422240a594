<script lang="ts">
  import { t } from 'words:learn';
  import Tabs from '../../app/controls/Tabs.svelte';
  import type { RouteTo } from '../../app/router.svelte';
  import { progressOf } from '../../app/progress.svelte';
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
  const progress = progressOf(getServices());
  const today = followDailyPuzzle(clock);
  void progress.load();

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
  <div class="page">
    <h1>{t('screen.learn')}</h1>
    <Tabs
      label={t('screen.learn')}
      tabs={[
        [{ screen: 'learn' }, t('lessons'), route.screen === 'learn'],
        [{ screen: 'puzzles' }, t('puzzles'), route.screen === 'puzzles'],
      ]}
    />
    {#if progress.unreadable !== undefined}
      <p class="card problem" role="alert">{t('progress.unreadable')}</p>
    {/if}
    {#if route.screen === 'puzzles'}
      <PuzzleList
        daily={today()}
        rule={PUZZLE_RULES.find((rule) => rule === route.id) ?? PUZZLE_RULES[0]}
      />
    {:else}
      <LessonList />
    {/if}
  </div>
{/if}
