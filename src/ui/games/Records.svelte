<script lang="ts">
  import { standingsOf } from '../../game/standings';
  import type { Library } from '../../state/library.svelte';
  import { levelName } from '../../words/levels';
  import { titleOf } from '../../words/results';
  import RenameDialog from './RenameDialog.svelte';
  import StandingCard from './StandingCard.svelte';

  const { library }: { library: Library } = $props();

  const PAGE = 12;
  const ready = $derived(library.status === 'complete' || library.status === 'failed');
  const { people, levels } = $derived(standingsOf(ready ? library.shelf.games : []));
  let shown = $state(PAGE);
  let renaming = $state<string | null>(null);
</script>

{#each people.slice(0, shown) as person (person.name)}
  <StandingCard title={person.name} standing={person}>
    {#snippet action()}
      <button
        class="button small"
        aria-label="Rename {person.name}"
        onclick={() => (renaming = person.name)}
      >
        Rename
      </button>
    {/snippet}
    {#if person.rivalries.size > 0}
      <table>
        <thead>
          <tr>
            <th scope="col">Against</th><th scope="col">Won</th><th scope="col">Drawn</th><th
              scope="col"
            >
              Lost
            </th>
          </tr>
        </thead>
        <tbody>
          {#each person.rivalries as [key, { opponent, wins, helpedWins, draws, losses }] (key)}
            <tr>
              <th scope="row"><bdi>{titleOf(opponent)}</bdi></th>
              <td>
                {wins}{#if helpedWins}<span class="note">+{helpedWins} helped</span>{/if}
              </td>
              <td>{draws}</td>
              <td>{losses}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  </StandingCard>
{/each}
{#if people.length > shown}
  <button class="button" onclick={() => (shown += PAGE)}>Show more people</button>
{/if}

{#each levels as [level, standing] (level)}
  <StandingCard title="Against level {level}, {levelName(level)}" {standing} />
{/each}

{#if !ready}
  <p class="note" role="status">Counting…</p>
{:else if people.length + levels.length === 0}
  <div class="card">
    <h2>No records yet</h2>
    <p>
      Finish a game against the computer, or give your names in a new game, and the results add up
      here.
    </p>
    <a class="button primary" href="#/play">Play a game</a>
  </div>
{/if}

{#if renaming !== null}
  <RenameDialog {library} name={renaming} onclose={() => (renaming = null)} />
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9375rem;
    overflow-wrap: anywhere;
  }

  th,
  td {
    padding: 0.35rem 0.2rem;
    font-weight: 400;
    text-align: end;
  }

  th:first-child {
    text-align: start;
  }

  thead {
    color: var(--muted);
    font-size: 0.8125rem;
  }

  tbody tr {
    border-top: 1px solid var(--raised);
  }

  td span {
    display: block;
  }
</style>
