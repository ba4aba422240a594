<script lang="ts">
  import { t } from 'words:review';
  import { showBoard } from '../../board/PanelLayout.svelte';
  import type { Step } from '../../game/timeline';
  import type { Names } from '../../words/game';
  import type { Grade } from './grading';

  interface Props {
    steps: readonly Step[];
    names: Names;
    /** How many steps have been played. */
    at: number;
    ongo: (at: number) => void;
    /** By step. */
    grades?: Record<number, Grade>;
  }

  const { steps, names, at, ongo, grades = {} }: Props = $props();
  const SIGNS = { best: '', good: '', slip: '?!', mistake: '?', blunder: '??' };

  function spoken({ player, move }: Step, index: number): string {
    const values = { number: index + 1, name: names[player] };
    if (!move) return t('moves.spoken-swap', values);
    const [pit, grade] = [move.pit + 1, grades[index]];
    return grade
      ? t('moves.graded', { ...values, pit, grade: t(`grade.${grade}`) })
      : t('moves.spoken', { ...values, pit });
  }
</script>

<ol aria-label={t('moves')}>
  {#each steps as step, i (i)}
    <li>
      <!-- One tab stop for the whole list: the arrow keys step through it. -->
      <button
        class={{ second: step.player === 1 }}
        aria-current={i + 1 === at ? 'step' : undefined}
        tabindex={i + 1 === Math.max(1, at) ? 0 : -1}
        onclick={() => {
          ongo(i + 1);
          showBoard();
        }}
      >
        <span class="visually-hidden">{spoken(step, i)}</span>
        <span aria-hidden="true">
          {step.move ? step.move.pit + 1 : t('moves.swap')}
        </span>{#if grades[i]}<sup aria-hidden="true">{SIGNS[grades[i]]}</sup>{/if}
      </button>
    </li>
  {/each}
</ol>
<p class="note">
  {t('moves.legend', { first: names[0], second: names[1] })}
  {#if Object.keys(grades).length > 0}{t('moves.signs')}{/if}
</p>

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }

  button {
    position: relative;
    min-width: 2rem;
    height: 2rem;
    padding: 0 0.3rem;
    border: 1px solid transparent;
    border-radius: 0.4rem;
    background: var(--raised);
    font-weight: 600;
    cursor: pointer;
  }

  .second {
    border-color: var(--line);
    border-radius: 1rem;
    background: none;
  }

  sup {
    font-size: 0.75em;
    line-height: 0;
  }

  :not([aria-current]) > sup {
    color: var(--bad);
  }

  [aria-current] {
    background: var(--accent);
    color: var(--on-accent);
    text-decoration: underline;
  }
</style>
