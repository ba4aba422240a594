<script lang="ts">
  import { LESSONS } from '../../coach/lessons';
  import { PUZZLES } from '../../coach/puzzles';
  import Tabs from '../common/Tabs.svelte';
  import { getApp } from '../context';
  import LessonList from './LessonList.svelte';
  import LessonView from './LessonView.svelte';
  import PuzzleList from './PuzzleList.svelte';
  import PuzzleView from './PuzzleView.svelte';

  const app = getApp();
  void app.progress.load();

  const TABS = [
    ['#/learn', 'Lessons'],
    ['#/learn/puzzles', 'Puzzles'],
  ] as const;
  const [section, id] = $derived(app.route.path);
  const lesson = $derived(section === 'lessons' && LESSONS.find((each) => each.id === id));
  const puzzle = $derived(section === 'puzzles' && PUZZLES.find((each) => each.id === id));
</script>

{#if lesson}
  {#key lesson}<LessonView {lesson} />{/key}
{:else if puzzle}
  {#key puzzle}<PuzzleView {puzzle} />{/key}
{:else}
  <div class="page">
    <h1>Learn</h1>
    <Tabs
      label="Learn"
      tabs={TABS}
      current={section === 'puzzles' ? '#/learn/puzzles' : '#/learn'}
    />
    {#if section === 'puzzles'}
      <PuzzleList rule={id === 'capture-opposite' ? id : 'capture-always'} />
    {:else}
      <LessonList />
    {/if}
  </div>
{/if}
