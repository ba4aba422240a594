<script lang="ts" module>
  import { t } from 'words:study';
  import type { PitMarks } from '../../board/cell-views';
  import type { Analysis } from '../../engine/real-game';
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
  import { canSwap, movesFrom, pitsOf, playerToMove, type Choice } from '../../game/timeline';
  import { about, describeEngineFault } from '../../words/game';
  import type { Analyser } from './analyser.svelte';
  import { showBoard } from './PanelLayout.svelte';
  import type { Study } from './study.svelte';
  import ValueChip from './ValueChip.svelte';

  const { study, analyser }: { study: Study; analyser: Analyser } = $props();
  const { timeline } = $derived(study);
  const { status } = $derived(analyser);
  const analysis = $derived(analyser.subject === timeline ? analyser.analysis : null);

  const rows = $derived(
    timeline.over
      ? 0
      : timeline.variant.legalPits(timeline.position).length + Number(canSwap(timeline)),
  );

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
  function stepTo(line: readonly Choice[], length: number) {
    const from = study.path;
    const moves = movesFrom(line);
    study.follow(from + moves);
    study.goTo(from + moves.slice(0, length - 1));
    study.goTo(from + moves.slice(0, length));
    showBoard();
  }
</script>

<div class="row spread status">
  <p role="status">{progress}</p>
  {#if status !== 'settled' && !timeline.over}
    <button
      class="button small"
      onclick={() => (status === 'searching' ? analyser.stop() : analyser.goDeeper())}
    >
      {t(
        (
          {
            searching: 'search.stop',
            stopped: 'search.start',
            resting: 'search.deeper',
            failed: 'retry',
          } as const
        )[status],
      )}
    </button>
  {/if}
</div>

<div class="results" style:--rows={rows}>
  {#if analysis}
    <ol aria-label={t('moves.best-first')} dir="ltr">
      {#each analysis.choices as move, rank (move.choice)}
        {const { kind } = $derived(certaintyOf(move))}
        {const turns = $derived(turnsIn(move.line).slice(0, 4))}
        <li>
          <ValueChip value={move} />
          <div>
            <div class="line">
              {#each turns as turn, i (i)}
                <span class={{ theirs: i % 2 }}>
                  {#each turn as choice, j (j)}
                    {const length = $derived(turns.slice(0, i).flat().length + j + 1)}
                    <button
                      tabindex={length === 1 ? 0 : -1}
                      onclick={() => stepTo(move.line, length)}
                    >
                      <span class="visually-hidden">
                        {choice === SWAP
                          ? t('swap')
                          : t('line.step', { number: length, pit: choice + 1 })}
                      </span>
                      <span class={{ swap: choice === SWAP }} aria-hidden="true">
                        {choice === SWAP ? t('moves.swap') : choice + 1}
                      </span>
                    </button>
                  {/each}
                </span>
              {/each}
            </div>
            {#if rank === 0 && kind !== 'estimate'}<p class="note">
                <bdi>{describeValue(move)}</bdi>
              </p>{/if}
          </div>
        </li>
      {/each}
    </ol>
    <p class="note legend">
      {t('legend', about(study.voice, playerToMove(timeline)))}
      {#if status !== 'settled'}{t('legend.depth', { depth: analysis.depth })}{/if}
      {#if analysis.choices.some(({ published }) => published)}{t('legend.published')}{/if}
    </p>
  {/if}
</div>

<style>
  .status {
    min-height: 32px;
    font-weight: 500;
  }

  /* Room for a line to a move, the best one's note and the legend, so that nothing below moves as they arrive. */
  .results {
    display: grid;
    align-content: start;
    gap: 0.6rem;
    min-height: calc(var(--rows) * (2rem + 2px) + min(var(--rows), 1) * 7rem);
  }

  ol {
    display: grid;
    gap: 0.25rem;
  }

  li {
    display: flex;
    align-items: baseline;
    gap: 0.6rem;
  }

  li div {
    min-width: 0;
  }

  .legend {
    font-size: 0.75rem;
  }

  .line {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 4px;
  }

  .line > span {
    border: 1px solid var(--raised);
    border-radius: 0.4rem;
    background: var(--raised);
    font-weight: 600;
  }

  .line > .theirs {
    background: none;
    font-weight: 400;
  }

  .swap {
    padding: 0 0.4rem;
  }

  .line button {
    position: relative;
    min-width: 24px;
    height: 1.75rem;
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
  }
</style>
