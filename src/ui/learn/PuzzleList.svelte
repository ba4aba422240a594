<script lang="ts">
  import { DIFFICULTIES, PUZZLE_RULES, THEMES, type Puzzle } from '../../coach/puzzle';
  import { dailyPuzzle, PUZZLES } from '../../coach/puzzles';
  import { RULE_WORDS } from '../../words/rules';
  import MiniBoard from '../board/MiniBoard.svelte';
  import Choice from '../common/Choice.svelte';
  import Icon from '../common/Icon.svelte';
  import { getApp } from '../context';

  const { rule }: { rule: Puzzle['rule'] } = $props();
  const { progress, services } = getApp();

  const daily = dailyPuzzle(services.clock.now());
  const isSolved = ({ id }: Puzzle) => progress.has('puzzle', id);
</script>

<section class="card daily">
  <div>
    <h2>Today’s puzzle</h2>
    <p class="note">{THEMES[daily.theme]}, {daily.difficulty}{isSolved(daily) ? ': solved' : ''}</p>
  </div>
  <MiniBoard cells={daily.board.split(',').map(Number)} />
  <a class="button primary" href="#/learn/puzzles/{daily.id}">
    {isSolved(daily) ? 'Solve it again' : 'Solve it'}
  </a>
</section>

<Choice
  legend="Capture rule"
  options={PUZZLE_RULES.map((each) => [each, RULE_WORDS[each].name])}
  value={rule}
  onchange={(chosen) => location.replace(`#/learn/puzzles/${chosen}`)}
/>

{#each Object.entries(THEMES) as [theme, title] (theme)}
  {const puzzles = $derived(
    PUZZLES.filter((puzzle) => puzzle.rule === rule && puzzle.theme === theme),
  )}
  <section class="card">
    <div class="row spread">
      <h2>{title}</h2>
      <p class="note">{puzzles.filter(isSolved).length} of {puzzles.length} solved</p>
    </div>
    <div class="levels">
      {#each DIFFICULTIES as difficulty (difficulty)}
        <div>
          <h3 class="note">{difficulty}</h3>
          <ul>
            {#each puzzles as puzzle, i (puzzle.id)}
              {#if puzzle.difficulty === difficulty}
                <li>
                  <a
                    class={['button', { primary: isSolved(puzzle) }]}
                    href="#/learn/puzzles/{puzzle.id}"
                    aria-label="{title} {i + 1}, {difficulty}{isSolved(puzzle) ? ', solved' : ''}"
                  >
                    {#if isSolved(puzzle)}<Icon name="check" />{:else}{i + 1}{/if}
                  </a>
                </li>
              {/if}
            {/each}
          </ul>
        </div>
      {/each}
    </div>
  </section>
{/each}

<style>
  .daily {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 12rem), 1fr));
    align-items: center;
  }

  .levels {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13rem), 1fr));
    gap: 0.4rem 0.9rem;
  }

  h3 {
    text-transform: capitalize;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(1.9rem, 15%), 1fr));
    gap: 4px;
  }

  li a {
    width: 100%;
    padding: 0;
  }
</style>
