<script lang="ts" module>
  import { t } from 'words:study';
  import type { PitMarks } from '../../board/cell-views';
  import type { Analysis, ValuedChoice } from '../../engine/real-game';
  import { wholeStones } from '../../game/position';
  import { SWAP } from '../../game/timeline';
  import { certaintyOf, describeValue, signedValue } from '../../words/coach';

  /** Each pit's value, for the board. */
  export const marksOf = (analysis: Analysis | null): PitMarks =>
    Object.fromEntries(
      (analysis?.choices ?? []).flatMap((move, _, [top]) => {
        if (move.choice === SWAP) return [];
        const best = move.value === top!.value;
        const value = {
          stones: wholeStones(move.value),
          kind: certaintyOf(move).kind,
          best,
        };
        const spoken = t(best ? 'analyse.best' : 'analyse.gives', { value: describeValue(move) });
        return [[move.choice, { badge: { text: signedValue(move), value }, spoken }]];
      }),
    );
</script>

<script lang="ts">
  import { t as coach } from 'words:coach';
  import { turnsAlong } from '../../game/tactics';
  import { movesFrom, pitsOf, playerToMove, type Choice } from '../../game/timeline';
  import { about, describeEngineFault } from '../../words/game';
  import type { Analyser } from './analyser.svelte';
  import { showBoard } from './PanelLayout.svelte';
  import { refocus } from './refocus';
  import type { Study } from './study.svelte';
  import ValueChip from './ValueChip.svelte';
  import '../../app/fields.css';

  const { study, analyser }: { study: Study; analyser: Analyser } = $props();
  const { timeline } = $derived(study);
  const { status } = $derived(analyser);
  const analysis = $derived(analyser.subject === timeline ? analyser.analysis : null);

  const best = $derived(analysis?.choices[0]);
  const mover = $derived(about(study.voice, playerToMove(timeline)));
  let isOpen = $state(false);

  const TURNS_SHOWN = 4;
  const SEARCH_BUTTON = {
    searching: 'search.stop',
    stopped: 'search.start',
    resting: 'search.deeper',
    failed: 'retry',
  } as const;

  const progress = $derived.by(() => {
    if (status === 'failed') return describeEngineFault();
    if (timeline.over) return t('search.over');
    if (status !== 'settled') return t(`search.${status}`);
    return analysis?.choices.every(({ proven }) => proven)
      ? t('search.proven')
      : coach('search.decided');
  });

  /** The swap is a turn of its own, at the start of a line or after its first turn. */
  function turnsIn(line: readonly Choice[]): Choice[][] {
    const turns: Choice[][] = turnsAlong(timeline, pitsOf(line)).map((turn) =>
      turn.map(({ pit }) => pit),
    );
    return line.includes(SWAP) ? turns.toSpliced(line[0] === SWAP ? 0 : 1, 0, [SWAP]) : turns;
  }

  /** The whole line is kept, so that Next goes on along it. */
  function enter(line: readonly Choice[], button: Element) {
    const from = study.path;
    study.follow(from + movesFrom(line));
    study.goTo(from);
    study.goTo(from + movesFrom(line.slice(0, 1)));
    showBoard();
    void refocus(button);
  }
</script>

{#snippet line(move: ValuedChoice)}
  {const turns = $derived(turnsIn(move.line).slice(0, TURNS_SHOWN))}
  <button class="line" dir="ltr" onclick={(event) => enter(move.line, event.currentTarget)}>
    <span class="visually-hidden">
      {move.choice === SWAP ? t('swap') : t('line.enter', { pit: move.choice + 1 })}
    </span>
    <ValueChip value={move} />
    <span class="turns" aria-hidden="true">
      {#each turns as turn, i (i)}
        <span class={{ theirs: i % 2 }}>
          {turn.map((choice) => (choice === SWAP ? t('moves.swap') : choice + 1)).join('-')}
        </span>
      {/each}
    </span>
  </button>
{/snippet}

<!-- Its room is kept, so that nothing below moves as the search goes on. -->
<div class="best">
  {#if best}{@render line(best)}{/if}
  <p class="note" role="status">
    {best && status !== 'failed'
      ? t('analyse.best-for', { ...mover, value: describeValue(best) })
      : progress}
  </p>
</div>

{#if !timeline.over}
  <details bind:open={isOpen}>
    <summary>{t('moves.others')}</summary>
    {#if isOpen}
      <div class="stack">
        {#if analysis}
          <ol aria-label={t('moves.best-first')}>
            {#each analysis.choices.slice(1) as move (move.choice)}<li>
                {@render line(move)}
              </li>{/each}
          </ol>
          <p class="note legend">
            {t('legend', mover)}
            {#if status !== 'settled'}{t('legend.depth', { depth: analysis.depth })}{/if}
            {#if analysis.choices.some(({ published }) => published)}{t('legend.published')}{/if}
          </p>
        {/if}
        <div class="row spread">
          <p>{progress}</p>
          {#if status !== 'settled'}
            <button
              class="button small"
              onclick={() => (status === 'searching' ? analyser.stop() : analyser.goDeeper())}
            >
              {t(SEARCH_BUTTON[status])}
            </button>
          {/if}
        </div>
      </div>
    {/if}
  </details>
{/if}

<style>
  .best {
    min-height: calc(40px + 1.4rem);
  }

  .legend {
    font-size: 0.75rem;
  }

  .line {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.6rem;
    width: 100%;
    min-height: 40px;
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
  }

  .turns {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 4px;
    min-width: 0;
  }

  .turns span {
    padding: 0.1rem 0.45rem;
    border: 1px solid var(--raised);
    border-radius: 0.4rem;
    background: var(--raised);
    font-weight: 600;
  }

  .turns .theirs {
    background: none;
    font-weight: 400;
  }

  summary {
    padding-block: 0.25rem;
  }
</style>
