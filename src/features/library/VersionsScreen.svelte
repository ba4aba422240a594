<script lang="ts">
  import { t } from 'words:library';
  import Page from '../../app/controls/Page.svelte';
  import { addressOf, type RouteTo } from '../../app/router.svelte';
  import { getServices } from '../../app/services';
  import MiniBoard from '../../board/MiniBoard.svelte';
  import { timelineOf } from '../../game/record';
  import { rewind, seatOf } from '../../game/timeline';
  import { areVersions, sharedMoves } from '../../game/arrival';
  import { withOutcome, type ListedGame } from '../../storage/slots';
  import { describeGame, namesOf } from '../../words/game';
  import { describeDay, describeStanding } from '../../words/library';
  import { getGameStore } from '../play';
  import { Library } from './library.svelte';

  const { route }: { route: RouteTo<'versions'> } = $props();
  const services = getServices();
  const store = getGameStore();
  const { people } = services;
  let keeping = false;

  async function versionsOf(key: string): Promise<ListedGame[]> {
    const slot = await services.games.load(key);
    if (slot.status !== 'saved') return [];
    const { games } = await services.games.withId(slot.record.id);
    return games
      .filter(({ record }) => areVersions(record, slot.record))
      .map(withOutcome)
      .sort((a, b) => a.record.createdAt - b.record.createdAt);
  }

  function play(version: ListedGame) {
    store.resume(version);
    services.router.go({ screen: 'play' }, { replace: true });
  }

  async function keep(kept: ListedGame, versions: ListedGame[]) {
    if (keeping) return;
    keeping = true;
    store.keepVersion(kept, versions);
    const library = new Library(services);
    for (const { key } of versions) if (key !== kept.key) await library.delete(key);
    const offer = services.notices.banners.deleted;
    if (offer) services.notices.post('deleted', { ...offer, text: t('versions.kept') });
    play(kept);
  }
</script>

<Page title={t('versions')}>
  {#await versionsOf(route.key) then versions}
    {#if versions.length < 2}
      <p>{t('versions.one')}</p>
      <a class="button primary" href={addressOf({ screen: 'games' })}>{t('tab.all')}</a>
    {:else}
      {const shared = $derived(sharedMoves(versions.map(({ record }) => record)))}
      <p>{t('versions.text', { number: shared + 1 })}</p>
      {#each versions as version, i (version.key)}
        {const { record, outcome } = $derived(version)}
        {const parting = $derived(rewind(timelineOf(record), shared + 1))}
        {const forfeit = $derived(record.moves.length === shared ? record.forfeit : null)}
        <section class="card" aria-labelledby="version-{i}">
          <h2 id="version-{i}">{t(i === 0 ? 'versions.first' : 'versions.later')}</h2>
          <MiniBoard cells={parting.position.cells} near={seatOf(parting, record.near)} />
          <div>
            <p>{describeGame(parting, forfeit, { names: namesOf(record, people) })}</p>
            <p class="note">
              {t('versions.since', { count: record.moves.length })} · {describeStanding(
                record,
                outcome,
                people,
              )} · {describeDay(record.updatedAt)}
            </p>
          </div>
          <div class="row fill">
            <button
              class="button primary"
              aria-describedby="version-{i}"
              onclick={() => keep(version, versions)}
            >
              {t('versions.keep')}
            </button>
            <button class="button" aria-describedby="version-{i}" onclick={() => play(version)}>
              {t('versions.open')}
            </button>
          </div>
        </section>
      {/each}
    {/if}
  {:catch}
    <p class="problem" role="alert">{t('library.failed')}</p>
  {/await}
</Page>

<style>
  section {
    gap: 0.5rem;
  }

  section > :global(svg) {
    max-width: 16rem;
  }
</style>
