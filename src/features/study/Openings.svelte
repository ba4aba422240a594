<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from 'words:study';
  import { EVERY_GAME, GameFeed } from '../../app/game-feed.svelte';
  import { getServices } from '../../app/services';
  import { signedBound } from '../../words/coach';
  import { isLike, openingsFrom } from './openings';
  import { refocus } from './refocus';
  import type { Study } from './study.svelte';
  import ValueChip from './ValueChip.svelte';

  const { study }: { study: Study } = $props();
  const { games } = getServices();
  let isOpen = $state(false);
  const library = new GameFeed(games, {
    ...EVERY_GAME,
    includes: (game) => isLike(study.original, game),
  });
  const openings = $derived(openingsFrom(study.timeline, library.games));

  function play(path: string, button: Element) {
    study.follow(path, path.length - study.path.length);
    void refocus(button);
  }

  onMount(() => library.watch());
</script>

{#if openings.length > 0}
  <details bind:open={isOpen}>
    <summary>{t('tab.openings')}</summary>
    {#if isOpen}
      <table>
        <thead>
          <tr>
            {#each ['turn', 'value', 'record'] as const as column (column)}<th scope="col">
                {t(`openings.${column}`)}
              </th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each openings as { path, goesOn, value, tallies } (path)}
            {const pits = $derived([...path.slice(study.path.length)])}
            <tr>
              <th scope="row">
                <button
                  class="button small"
                  dir="ltr"
                  onclick={(event) => play(path, event.currentTarget)}
                >
                  {pits.join('-')}{goesOn ? '-…' : ''}
                </button>
              </th>
              <td>
                {#if value}
                  <ValueChip {value} text={signedBound(value)} />
                {:else}
                  <span role="img" aria-label={t('openings.no-value')}>–</span>
                {/if}
              </td>
              <td class="note">
                {#each tallies as tally (tally.faced)}<p>{t('openings.tally', tally)}</p>{/each}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
      {#if openings.some(({ value }) => value?.published)}<p class="note">
          {t('legend.published')}
        </p>{/if}
    {/if}
  </details>
{/if}

<style>
  summary {
    padding-block: 0.25rem;
  }

  table {
    width: 100%;
    border-collapse: collapse;
  }

  th,
  td {
    padding: 1px 0.2rem;
    font-weight: 400;
    text-align: start;
  }

  thead,
  td.note {
    color: var(--muted);
    font-size: 0.8125rem;
    overflow-wrap: anywhere;
  }
</style>
