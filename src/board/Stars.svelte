<script lang="ts">
  import { t } from 'words:common';
  import type { Star } from '../game/standings';

  interface Props {
    won?: ReadonlySet<Star>;
    /** Why the star for moving second cannot be won, if it cannot. */
    unwinnable?: string | false;
  }

  const { won, unwinnable }: Props = $props();
</script>

<span class="stars">
  {#each ['first', 'second'] as const as star (star)}
    {#if won?.has(star)}
      <span class="won" role="img" aria-label={t(`mark.${star}`)}>★</span>
    {:else if unwinnable && star === 'second'}
      <span role="img" aria-label={unwinnable}>–</span>
    {:else}
      <span aria-hidden="true">☆</span>
    {/if}
  {/each}
</span>

<style>
  .stars {
    display: inline-flex;
    flex: none;
    color: var(--muted);
    font-size: 20px;
    line-height: 1;
  }

  .stars > * {
    width: 1em;
    text-align: center;
  }

  .won {
    color: var(--accent);
  }
</style>
