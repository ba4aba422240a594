<script lang="ts">
  import { t } from 'words:learn';
  import RadioGroup from '../../app/controls/RadioGroup.svelte';
  import Select from '../../app/controls/Select.svelte';
  import { addressOf } from '../../app/router.svelte';
  import { getServices } from '../../app/services';
  import MiniBoard from '../../board/MiniBoard.svelte';
  import { PRESETS } from '../../game/rules';
  import type { Practice } from './practice.svelte';
  import { THEMES, type Puzzle } from './puzzles';

  const { practice, daily }: { practice: Practice; daily: Puzzle } = $props();
  const { people } = getServices();
  const { openMistakes, weakest, next } = $derived(practice);
  const themes = $derived(
    THEMES.filter(
      (theme) => theme === weakest || practice.puzzles.some((each) => each.theme === theme),
    ),
  );
  const isSolved = $derived(people.hasFinished('puzzle', daily.id));
</script>

{#if practice.mistakes}
  <section class="card">
    <a class="button primary next" href={addressOf({ screen: 'puzzles', id: next })}>
      {t('puzzle.next')}
    </a>
    <p class="note" role="status">
      {openMistakes.length > 0
        ? t('practice.own', { count: openMistakes.length })
        : t('puzzles.solved', practice.progress)}
    </p>
    <RadioGroup
      legend={t('practice.theme')}
      options={[
        [null, t('practice.any')],
        ...themes.map((each) => [each, t(`theme.${each}`)] as const),
      ]}
      value={practice.theme}
      onchange={(theme) => practice.setTheme(theme)}
      note={weakest ? t('practice.weakest', { theme: t(`theme.${weakest}`) }) : undefined}
    />
    <Select
      label={t('rules')}
      options={PRESETS.map(({ id, rules }) => [rules.rule, t(`preset.${id}`)])}
      value={practice.rule}
      onchange={(rule) => practice.setRule(rule as Puzzle['rule'])}
    />
  </section>

  <section class="card daily">
    <div>
      <h2>{t('daily')}</h2>
      <p class="note">
        {t('daily.about', {
          theme: t(`theme.${daily.theme}`),
          difficulty: t(`difficulty.${daily.difficulty}`),
          solved: isSolved,
        })}
      </p>
    </div>
    <MiniBoard cells={daily.board.split(',').map(Number)} />
    <a class="button" href={addressOf({ screen: 'puzzles', id: daily.id })}>
      {isSolved ? t('daily.again') : t('daily.solve')}
    </a>
  </section>
{/if}

<style>
  .next {
    min-height: 56px;
    font-size: 1.2rem;
  }

  .daily {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 12rem), 1fr));
    align-items: center;
  }
</style>
