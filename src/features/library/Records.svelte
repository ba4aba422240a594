<script lang="ts">
  import { t } from 'words:library';
  import { addressOf } from '../../app/router.svelte';
  import { getServices } from '../../app/services';
  import { standingsOf } from '../../game/standings';
  import { loadInsights, type Insight } from '../../storage/reviews';
  import { withLevel } from '../../words/library';
  import AccuracyCard from './AccuracyCard.svelte';
  import type { Library } from './library.svelte';
  import { accuracyByPerson } from './accuracy';
  import RenameDialog from './RenameDialog.svelte';
  import StandingCard from './StandingCard.svelte';

  const { library }: { library: Library } = $props();

  const PAGE = 12;
  const ready = $derived(library.status === 'complete' || library.status === 'failed');
  const { people, levels } = $derived(standingsOf(ready ? library.games : []));
  let insights = $state.raw<ReadonlyMap<string, Insight>>(new Map());
  void loadInsights(getServices().storage).then((loaded) => (insights = loaded));
  const accuracies = $derived(accuracyByPerson(ready ? library.games : [], insights));
  let shown = $state(PAGE);
  let renaming = $state<string | null>(null);
</script>

{#each people.slice(0, shown) as person, rank (rank)}
  <StandingCard title={person.name} standing={person}>
    {#snippet action()}
      <button
        class="button small"
        disabled={library.status !== 'complete'}
        aria-label={t('rename.person', { name: person.name })}
        onclick={() => (renaming = person.name)}
      >
        {t('rename')}
      </button>
    {/snippet}
    {#if person.rivalries.size > 0}
      <table>
        <thead>
          <tr>
            {#each ['records.against', 'figure.wins', 'figure.draws', 'figure.losses'] as const as heading (heading)}
              <th scope="col">{t(heading)}</th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each person.rivalries as [key, { opponent, wins, helpedWins, draws, losses }] (key)}
            <tr>
              <th scope="row">
                <bdi>
                  {withLevel(
                    opponent.name ?? t('level.name', { level: opponent.level! }),
                    opponent.level,
                  )}
                </bdi>
              </th>
              <td>
                {wins}{#if helpedWins}<span class="note">
                    {t('records.helped', { count: helpedWins })}
                  </span>{/if}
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
  <button class="button" onclick={() => (shown += PAGE)}>{t('records.more')}</button>
{/if}

{#each accuracies as accuracy, i (i)}<AccuracyCard {accuracy} />{/each}

{#each levels as [level, standing] (level)}
  <StandingCard
    title={t('records.level', { name: t('level.name', { level }) })}
    {level}
    {standing}
  />
{/each}

{#if !ready}
  <p class="note" role="status">{t('records.counting')}</p>
{:else if people.length + levels.length + accuracies.length === 0}
  <div class="card">
    <h2>{t('records.empty')}</h2>
    <p>
      {t('records.empty.text')}
    </p>
    <a class="button primary" href={addressOf({ screen: 'play' })}>{t('library.play')}</a>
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
