<script lang="ts">
  import { t } from 'words:core';
  import Emblem, { colourOf, type EmblemName } from './Emblem.svelte';

  interface Props {
    text: string;
    emblem: EmblemName;
    active: boolean;
    /** Games won against the other player, and how many take the match, if it is one. */
    tally?: { wins: number; needed: number | null };
  }

  const { text, emblem, active, tally }: Props = $props();
</script>

<p class={{ active }} style:--own={colourOf(emblem)}>
  <Emblem name={emblem} />
  <bdi>{text}</bdi>
  {#if tally}
    <b
      class={{ sum: !tally.needed }}
      role="img"
      aria-label={t('plate.wins', { count: tally.wins })}
    >
      {#each { length: tally.needed ?? 0 }, game (game)}
        <i class={{ won: game < tally.wins }}></i>
      {:else}
        {tally.wins}
      {/each}
    </b>
  {/if}
</p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.45em;
    min-width: 0;
    padding: 1px;
    padding-inline-end: 0.85em;
    border: 2px solid transparent;
    border-radius: 2em;
    background: var(--raised);
    font-size: clamp(0.9rem, 2.1vh, 1.2rem);
    white-space: nowrap;
  }

  .active {
    border-color: var(--own);
    background: var(--chalk);
    color: #2b1606;
    box-shadow: 0 0 0 1px var(--own);
  }

  bdi {
    min-width: 0;
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
  }

  b {
    display: flex;
    gap: 3px;
  }

  .sum {
    padding-inline: 0.5em;
    border-radius: 1em;
    background: #2b1606;
    color: #fff;
    font-size: 0.85em;
  }

  i {
    width: 0.6em;
    height: 0.6em;
    border: 1.5px solid;
    border-radius: 50%;
  }

  .won {
    border-width: 0.3em;
  }

  @media (forced-colors: active) {
    .active {
      border: 4px solid Highlight;
    }
  }
</style>
