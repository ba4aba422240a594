<script lang="ts">
  import type { Step } from '../../game/timeline';
  import type { Names } from '../../words/names';
  import { showBoard } from './show-board';

  interface Props {
    steps: readonly Step[];
    names: Names;
    /** How many steps have been played. */
    at: number;
    ongo: (at: number) => void;
    /** By step: a grade's name, and the sign that marks a fault. */
    grades?: Record<number, { name: string; sign: string }>;
  }

  const { steps, names, at, ongo, grades = {} }: Props = $props();
</script>

<ol aria-label="Moves">
  {#each steps as { player, move }, i (i)}
    <li>
      <!-- One tab stop for the whole list: the arrow keys step through it. -->
      <button
        class={{ second: player === 1 }}
        aria-current={i + 1 === at ? 'step' : undefined}
        tabindex={i + 1 === Math.max(1, at) ? 0 : -1}
        onclick={() => {
          ongo(i + 1);
          showBoard();
        }}
      >
        <span class="visually-hidden">Move {i + 1}, {names[player]}, {move ? 'pit' : ''}</span>
        {move ? move.pit + 1 : 'swap'}{#if grades[i]}<sup aria-hidden="true">
            {grades[i].sign}
          </sup><span class="visually-hidden">, {grades[i].name}</span>{/if}
      </button>
    </li>
  {/each}
</ol>
<p class="note">
  Each number is the pit played: <bdi>{names[0]}</bdi> in squares, <bdi>{names[1]}</bdi> in circles.
  {#if Object.keys(grades).length > 0}?! is a slip, ? a mistake and ?? a blunder.{/if}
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
