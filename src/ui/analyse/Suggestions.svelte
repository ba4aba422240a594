<script lang="ts">
  import { isOver, other } from '../../game/position';
  import { playerToMove } from '../../game/timeline';
  import type { Sandbox } from '../../state/sandbox.svelte';
  import { describeLine, describeTurn } from '../../words/lines';
  import { inSentence } from '../../words/names';
  import { describeRules } from '../../words/rules';
  import ValueTag from '../study/ValueTag.svelte';

  const { sandbox }: { sandbox: Sandbox } = $props();
  const { analysis, status } = $derived(sandbox.analyser);
  const { position, rules } = $derived(sandbox.timeline);
  const mover = $derived(playerToMove(sandbox.timeline));
  const sides = $derived([sandbox.names[mover], sandbox.names[other(mover)]] as const);

  const STATUS = {
    searching: 'Searching…',
    proven: 'Every value is proven.',
    resting: 'Search finished.',
    failed: 'The computer has stopped.',
  };
</script>

<div class="row spread status">
  <p role="status">
    {isOver(position.cells) ? 'The game is over. Step back, or edit the board.' : STATUS[status]}
  </p>
  {#if status === 'resting' || status === 'failed'}
    <button class="button small" onclick={() => sandbox.analyser.goDeeper()}>
      {status === 'failed' ? 'Retry' : 'Go deeper'}
    </button>
  {:else if status === 'searching' && analysis}
    <button class="button small" onclick={() => sandbox.analyser.pause()}>Stop</button>
  {/if}
</div>

{#if analysis}
  <ol aria-label="Moves, best first">
    {#each analysis.moves as move, rank (move.pit)}
      <li>
        <ValueTag value={move} />
        <div>
          {describeTurn(position, rules.rule, move.line)}
          {#if rank === 0}
            <p class="note">Best line. {describeLine(position, rules.rule, move.line, sides)}</p>
          {/if}
        </div>
      </li>
    {/each}
  </ol>
  <p class="note">
    A value is how many stones {inSentence(sides[0])} ends ahead with best play. Solid ones are proven;
    dashed ones with ≈ are estimates{status === 'proven'
      ? ''
      : `, from ${analysis.depth} moves deep`}.
  </p>
{/if}
<p class="note">{describeRules(rules)}. Nothing tried here is saved.</p>

<style>
  .status {
    min-height: 32px;
    font-weight: 500;
  }

  ol {
    display: grid;
    gap: 0.4rem;
  }

  li {
    display: flex;
    align-items: baseline;
    gap: 0.6rem;
  }

  li div {
    min-width: 0;
  }
</style>
