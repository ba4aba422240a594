<script lang="ts">
  import { t } from 'words:learn';
  import Icon from '../../app/controls/Icon.svelte';
  import * as icons from '../../app/controls/icons';
  import RadioGroup from '../../app/controls/RadioGroup.svelte';
  import { addressOf } from '../../app/router.svelte';
  import { getServices } from '../../app/services';
  import MiniBoard from '../../board/MiniBoard.svelte';
  import { findMistakes } from './mistakes';
  import { DIFFICULTIES, PUZZLE_RULES, PUZZLES, THEMES, type Puzzle } from './puzzles';

  const { rule, daily }: { rule: Puzzle['rule']; daily: Puzzle } = $props();
  const services = getServices();
  const { router, people } = services;

  const isSolved = ({ id }: Puzzle) => people.hasFinished('puzzle', id);
  const about = (puzzle: Puzzle) => ({
    theme: t(`theme.${puzzle.theme}`),
    difficulty: t(`difficulty.${puzzle.difficulty}`),
    solved: isSolved(puzzle),
  });
</script>

<section class="card daily">
  <div>
    <h2>{t('daily')}</h2>
    <p class="note">{t('daily.about', about(daily))}</p>
  </div>
  <MiniBoard cells={daily.board.split(',').map(Number)} />
  <a class="button primary" href={addressOf({ screen: 'puzzles', id: daily.id })}>
    {isSolved(daily) ? t('daily.again') : t('daily.solve')}
  </a>
</section>

{#await findMistakes(services) then mistakes}
  {const open = $derived(mistakes.filter(({ id }) => !people.hasFinished('puzzle', id)))}
  {#if open[0]}
    <section class="card daily">
      <div>
        <h2>{t('mistakes')}</h2>
        <p class="note">{t('mistakes.about', { count: open.length })}</p>
      </div>
      <MiniBoard cells={open[0].before.position.cells} near={open[0].before.position.turn} />
      <a class="button" href={addressOf({ screen: 'puzzles', id: 'mine' })}>
        {t('mistakes.solve')}
      </a>
    </section>
  {/if}
{/await}

<RadioGroup
  legend={t('puzzles.rule')}
  options={PUZZLE_RULES.map((each) => [each, t(`rule.${each}`)])}
  value={rule}
  onchange={(id) => router.go({ screen: 'puzzles', id }, { replace: true })}
/>

{#each THEMES as theme (theme)}
  {const puzzles = $derived(
    PUZZLES.filter((puzzle) => puzzle.rule === rule && puzzle.theme === theme),
  )}
  <section class="card">
    <div class="row spread">
      <h2>{t(`theme.${theme}`)}</h2>
      <p class="note">
        {t('puzzles.solved', { solved: puzzles.filter(isSolved).length, count: puzzles.length })}
      </p>
    </div>
    <div class="levels">
      {#each DIFFICULTIES as difficulty (difficulty)}
        <div>
          <h3 class="note">{t(`difficulty.${difficulty}`)}</h3>
          <ul>
            {#each puzzles as puzzle, i (puzzle.id)}
              {#if puzzle.difficulty === difficulty}
                <li>
                  <a
                    class={['button', { primary: isSolved(puzzle) }]}
                    href={addressOf({ screen: 'puzzles', id: puzzle.id })}
                    aria-label={t('puzzle.title', { ...about(puzzle), number: i + 1 })}
                  >
                    {#if isSolved(puzzle)}<Icon path={icons.check} />{:else}{i + 1}{/if}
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
