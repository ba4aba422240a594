<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:study';
  import Page from '../../app/controls/Page.svelte';
  import { addressOf } from '../../app/router.svelte';
  import { getServices } from '../../app/services';
  import { timelineOf } from '../../game/record';
  import { getGameStore } from '../play';
  import { MomentsView } from '../review';
  import { findSource, type Source, type StudyRoute } from './source';
  import StudyView from './StudyView.svelte';
  import '../../board/tools.css';
  import './values.css';

  const { route }: { route: StudyRoute } = $props();
  const services = getServices();
  const inPlay = getGameStore();
  const wantsMoments = $derived(route.screen === 'review' && route.part === undefined);
  /** A saved game stays on the board from its replay to its full review. */
  const subject = $derived(route.screen === 'analyse' ? route : route.key + wantsMoments);

  /** The review of a game that is not over asks first, so that one is on the study board. */
  const isInMoments = ({ home: { record } }: Source) =>
    wantsMoments && record.moves !== '' && (!!record.forfeit || timelineOf(record).over);
</script>

{#key subject}
  {#await untrack(() => findSource(route, inPlay, services)) then source}
    {#if typeof source !== 'string' && isInMoments(source)}
      <MomentsView
        game={source.home}
        known={source.review}
        query={'query' in route ? route.query : undefined}
      />
    {:else if typeof source !== 'string'}
      <StudyView {source} {route} />
    {:else}
      {const isLink = $derived(route.screen === 'analyse')}
      <Page title={t(isLink ? 'screen.analyse' : 'missing')}>
        <p class="card problem" role="alert">{source}</p>
        <a class="button primary" href={addressOf({ screen: isLink ? 'analyse' : 'games' })}>
          {t(isLink ? 'analyse.own' : 'missing.all')}
        </a>
      </Page>
    {/if}
  {/await}
{/key}
