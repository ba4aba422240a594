<script lang="ts">
  import { t } from 'words:opponents';
  import { ladderOf } from '../../app/ladder.svelte';
  import { addressOf } from '../../app/router.svelte';
  import { getServices } from '../../app/services';
  import Emblem from '../../board/Emblem.svelte';
  import { glad } from '../../board/moods';
  import { OPPONENTS } from '../../game/opponents';
  import { callOpponent } from '../../words/game';

  /** A picture of each opponent whom the current person has beaten, and for a child a place for each of the others. */
  const services = getServices();
  const ladder = ladderOf(services);
  const beaten = $derived(ladder.career?.beaten);
</script>

{#if beaten?.size}
  <a class="card collection" href={addressOf({ screen: 'opponents' })}>
    <span class="note">{t('collection', { count: beaten.size, all: OPPONENTS.length })}</span>
    <span class="pictures">
      {#each OPPONENTS as id (id)}
        {#if beaten.has(id)}
          <span role="img" aria-label={callOpponent(id)}><Emblem name={id} mood={glad} /></span>
        {:else if services.people.current.child}
          <span class="empty"></span>
        {/if}
      {/each}
    </span>
  </a>
{/if}

<style>
  a {
    grid-column: 1 / -1;
    gap: 0.4rem;
    padding: 0.7rem 0.8rem;
    text-decoration: none;
  }

  .pictures {
    --emblem: 100%;
    display: grid;
    grid-template-columns: repeat(8, minmax(0, 1fr));
    gap: 4px;
  }

  .pictures > span {
    aspect-ratio: 1;
    border-radius: 50%;
  }

  .empty {
    background: var(--table);
  }

  @media (orientation: landscape) and (min-width: 40rem) {
    .pictures {
      grid-template-columns: repeat(16, minmax(0, 1fr));
    }
  }
</style>
