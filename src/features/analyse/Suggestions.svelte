<script lang="ts">
  import { t } from 'words:analyse';
  import { opponentOf } from '../../game/player';
  import { playerToMove } from '../../game/timeline';
  import {
    certaintyOf,
    describeLine,
    describeTurn,
    describeValue,
    signedValue,
  } from '../../words/coach';
  import { describeEngineFault, describeRules } from '../../words/game';
  import type { Sandbox } from './sandbox.svelte';

  const { sandbox }: { sandbox: Sandbox } = $props();
  const { analysis, status } = $derived(sandbox.analyser);
  const { timeline, names } = $derived(sandbox);
  const mover = $derived(playerToMove(timeline));
  const sides = $derived([names[mover], names[opponentOf(mover)]] as const);
</script>

<div class="row spread status">
  <p role="status">
    {status === 'failed'
      ? describeEngineFault()
      : t(timeline.over ? 'search.over' : `search.${status}`)}
  </p>
  {#if status === 'resting' || status === 'failed'}
    <button class="button small" onclick={() => sandbox.analyser.goDeeper()}>
      {status === 'failed' ? t('retry') : t('search.deeper')}
    </button>
  {:else if status === 'searching' && analysis}
    <button class="button small" onclick={() => sandbox.analyser.pause()}>
      {t('search.stop')}
    </button>
  {/if}
</div>

{#if analysis}
  <ol aria-label={t('moves.best-first')}>
    {#each analysis.moves as move, rank (move.pit)}
      {const { kind } = $derived(certaintyOf(move))}
      <li>
        <span class={['value', kind]} role="img" aria-label={describeValue(move)}>
          {signedValue(move)}
        </span>
        <div>
          {describeTurn(timeline, move.line)}
          {#if kind === 'bounded' || kind === 'published'}<span class="note">
              · {describeValue(move)}
            </span>{/if}
          {#if rank === 0}
            <p class="note">
              {t('moves.best-line', { line: describeLine(timeline, move.line, sides) })}
            </p>
          {/if}
        </div>
      </li>
    {/each}
  </ol>
  <p class="note">
    {t('legend', { name: sides[0] })}
    {status === 'proven' ? t('legend.proven') : t('legend.depth', { depth: analysis.depth })}
    {#if analysis.moves.some(({ published }) => published)}{t('legend.published')}{/if}
  </p>
{/if}
<p class="note">{t('unsaved', { rules: describeRules(timeline.rules) })}</p>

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

  .value {
    flex: none;
    min-width: 3em;
    padding: 0.05em 0.5em;
    border-radius: 1em;
    font-weight: 700;
    text-align: center;
  }

  li div {
    min-width: 0;
  }
</style>
