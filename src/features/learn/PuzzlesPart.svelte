<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { t } from 'words:learn';
  import { getServices } from '../../app/services';
  import { SKILLS } from '../../game/skills';
  import { describeRules } from '../../words/game';
  import { catchUp } from '../review';
  import { mistakeTask } from './mistakes';
  import { Practice } from './practice.svelte';
  import PracticeView from './PracticeView.svelte';
  import { PUZZLE_RULES, PUZZLES, THEME_FOR } from './puzzles';
  import PuzzleView from './PuzzleView.svelte';
  import { puzzleTask } from './tasks';
  import { followDailyPuzzle } from './today.svelte';

  interface Props {
    /** From the address: a puzzle, a mistake, `today`, `mine`, or a rule or skill to practise. */
    id?: string;
    /** Puts the page round the choice of puzzles. */
    page: Snippet<[Snippet]>;
  }

  const { id, page }: Props = $props();
  const services = getServices();
  const practice = new Practice(services);
  const today = followDailyPuzzle(services.clock);
  const puzzle = $derived(id === 'today' ? today() : PUZZLES.find((each) => each.id === id));
  const isLoaded = $derived(practice.mistakes !== null);
  // It is found once, so that neither solving it nor a newer review takes it off the board.
  const mistake = $derived.by(() => {
    const wanted = id;
    if (!isLoaded || puzzle) return;
    return untrack(() =>
      wanted === 'mine'
        ? practice.openMistakes[0]
        : practice.mistakes!.find((each) => each.id === wanted),
    );
  });

  $effect.pre(() => {
    const skill = SKILLS.find((each) => each === id);
    const rule = PUZZLE_RULES.find((each) => each === id);
    untrack(() => {
      if (skill) practice.setTheme(THEME_FOR[skill]);
      if (rule) practice.setRule(rule);
    });
  });

  onMount(() => {
    const leaving = new AbortController();
    void practice.load().then(() => catchUp(services, leaving.signal, () => practice.load()));
    return () => leaving.abort();
  });
</script>

{#snippet choice()}<PracticeView {practice} daily={today()} />{/snippet}

{#if puzzle}
  {#key puzzle}
    <PuzzleView
      id={puzzle.id}
      title={puzzle === today()
        ? t('daily')
        : t('daily.about', {
            theme: t(`theme.${puzzle.theme}`),
            difficulty: t(`difficulty.${puzzle.difficulty}`),
            solved: false,
          })}
      task={puzzleTask(puzzle, services.engine)}
      {practice}
    />
  {/key}
{:else if mistake}
  {#key mistake}
    {#await mistakeTask(mistake, services.storage) then task}
      {#if task}
        <PuzzleView
          id={mistake.id}
          title="{t('mistakes')} · {describeRules(mistake.before.rules)}"
          {task}
          {practice}
        />
      {:else}
        {@render page(choice)}
      {/if}
    {/await}
  {/key}
{:else if isLoaded}
  {@render page(choice)}
{/if}
