<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from 'words:library';
  import { addressOf } from '../../app/router.svelte';
  import { getServices } from '../../app/services';
  import Emblem, { type EmblemName } from '../../board/Emblem.svelte';
  import FacePicker, { optionFor } from '../../board/FacePicker.svelte';
  import Stars from '../../board/Stars.svelte';
  import { OPPONENTS } from '../../game/opponents';
  import { careerOf } from '../../game/rating';
  import { standingOf, type Star, type Tally } from '../../game/standings';
  import { loadInsights, type Insight } from '../../storage/reviews';
  import { callOpponent, callPerson } from '../../words/game';
  import { catchUp } from '../review';
  import { accuracyOf } from './accuracy';
  import AccuracyCard from './AccuracyCard.svelte';
  import type { Library } from './library.svelte';
  import RatingCard from './RatingCard.svelte';
  import StandingCard from './StandingCard.svelte';

  const { library }: { library: Library } = $props();
  const services = getServices();
  const { people, storage } = services;

  let id = $derived(people.current.id);
  let insights = $state.raw<ReadonlyMap<string, Insight>>(new Map());
  onMount(() => {
    const leaving = new AbortController();
    const load = async () => (insights = await loadInsights(storage));
    void load().then(() => catchUp(services, leaving.signal, load));
    return () => leaving.abort();
  });
  const ready = $derived(library.status === 'complete' || library.status === 'failed');
  const games = $derived(ready ? library.games : []);
  const standing = $derived(standingOf(games, id, people));
  const { course } = $derived(careerOf(games, id, people));
  const accuracy = $derived(accuracyOf(games, insights, id, people));
</script>

{#snippet row(emblem: EmblemName, name: string, tally: Tally, stars?: Set<Star>)}
  <tr>
    <th scope="row">
      <span>
        <Emblem name={emblem} /><bdi>{name}</bdi>{#if stars?.size}<Stars won={stars} />{/if}
      </span>
    </th>
    <td>
      {tally.wins}
      {#if tally.helpedWins}<small class="note">
          {t('records.helped', { count: tally.helpedWins })}
        </small>{/if}
    </td>
    <td>{tally.draws}</td>
    <td>{tally.losses}</td>
  </tr>
{/snippet}

{#if people.all.length > 1}
  <FacePicker
    legend={t('records.whose')}
    options={people.all.map(optionFor)}
    value={id}
    onchange={(chosen) => (id = chosen)}
  />
{/if}

{#if !ready}
  <p class="note" role="status">{t('records.counting')}</p>
{:else if standing.form.length === 0}
  <div class="card">
    <h2>{t('records.empty')}</h2>
    <p>{t('records.empty.text')}</p>
    <a class="button primary" href={addressOf({ screen: 'home' })}>{t('library.play')}</a>
  </div>
{:else}
  {#if course.length > 0}<RatingCard {course} />{/if}
  <StandingCard title={callPerson(people.find(id)!)} {standing} charted={course.length === 0}>
    {#if standing.opponents.size + standing.rivals.size > 0}
      <table>
        <thead>
          <tr>
            {#each ['records.against', 'figure.wins', 'figure.draws', 'figure.losses'] as const as heading (heading)}
              <th scope="col">{t(heading)}</th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each standing.rivals as [key, tally] (key)}
            {@render row(tally.person.face, callPerson(tally.person), tally)}
          {/each}
          {#each OPPONENTS as opponent (opponent)}
            {const tally = $derived(standing.opponents.get(opponent))}
            {#if tally}{@render row(opponent, callOpponent(opponent), tally, tally.stars)}{/if}
          {/each}
        </tbody>
      </table>
    {/if}
  </StandingCard>
  {#if accuracy.games.length > 0}<AccuracyCard {accuracy} />{/if}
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

  th span {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }

  thead {
    color: var(--muted);
    font-size: 0.8125rem;
  }

  tbody tr {
    border-top: 1px solid var(--raised);
  }

  small {
    display: block;
  }
</style>
