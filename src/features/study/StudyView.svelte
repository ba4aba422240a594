<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { t } from 'words:study';
  import BackLink from '../../app/controls/BackLink.svelte';
  import HomeLink from '../../app/controls/HomeLink.svelte';
  import IconButton from '../../app/controls/IconButton.svelte';
  import * as icons from '../../app/controls/icons';
  import { getServices } from '../../app/services';
  import SwapButton from '../../board/SwapButton.svelte';
  import { seatingOf } from '../../board/table-options';
  import Table from '../../board/Table.svelte';
  import { writeLink } from '../../game/link';
  import { PLAYERS, type Player } from '../../game/player';
  import { canSwap, movesOf, playerToMove, SWAP } from '../../game/timeline';
  import { describeGame } from '../../words/game';
  import { getGameStore } from '../play';
  import { SecondTries } from '../review';
  import { Coach } from './coach.svelte';
  import { Help } from './help.svelte';
  import PanelLayout from './PanelLayout.svelte';
  import PlayOutDialog from './PlayOutDialog.svelte';
  import PositionEdit from './PositionEdit.svelte';
  import type { Source, StudyRoute } from './source';
  import Stepper from './Stepper.svelte';
  import { Study } from './study.svelte';
  import StudyMenu from './StudyMenu.svelte';
  import StudyPanel from './StudyPanel.svelte';
  import { marksOf } from './Suggestions.svelte';

  const props: { source: Source; route: StudyRoute } = $props();
  const { source, route: first } = untrack(() => ({ ...props }));
  const { route } = $derived(props);
  const services = getServices();
  const { router, history } = services;
  const store = getGameStore();
  const inPlay = store.current;

  // A link opens where it says, but the empty board of a game just finished would be a dead end.
  const isInPlay = first.screen === 'analyse' && !source.link;
  const fromStart = first.screen === 'replay' || (isInPlay && inPlay?.timeline.over);
  const study = new Study(services, source, fromStart ? '' : undefined);
  const coach = new Coach(study, services, new Help(store, source.namesakes));
  const { playback, voice, original } = study;
  const seating = seatingOf(original, services.people, voice);
  // Coming back here must not analyse, and so help, whatever is in play by then.
  if (isInPlay && inPlay?.over) router.remember({ screen: 'analyse', query: writeLink(original) });
  onMount(() => study.watch());

  let retrying = $state<Player>();
  $effect.pre(() => {
    coach.work = route.screen === 'review' ? 'review' : 'analyse';
    retrying = PLAYERS.find((each) => route.screen === 'review' && route.part === String(each));
  });

  /** A saved game's second tries have an address of their own, so that Back leads to the review. */
  function retry(player?: Player) {
    if (route.screen === 'analyse') retrying = player;
    else
      router.go(
        { screen: 'review', key: route.key, part: String(player ?? 'full') },
        { replace: player === undefined },
      );
  }

  // Those of other work have none, so Back only closes them.
  $effect(() => {
    if (route.screen === 'analyse' && retrying !== undefined) return history.catchBack(retry);
  });

  function followVisibility() {
    coach.visible = !document.hidden;
    study.keepTyped();
  }

  let dialog = $state<'edit' | 'play' | 'menu' | null>(null);
  const close = () => (dialog = null);
  const caption = $derived(
    describeGame(
      playback.timeline,
      movesOf(playback.timeline) === study.mainLine ? study.game.forfeit : null,
      voice,
    ),
  );
</script>

<svelte:document onvisibilitychange={followVisibility} />

{#snippet back()}
  {#if route.screen === 'analyse'}
    <HomeLink />
  {:else}
    <BackLink to={{ screen: 'games' }} place={t('screen.games')} />
  {/if}
{/snippet}

{#snippet menu()}
  <IconButton icon={icons.more} label={t('menu')} quiet onclick={() => (dialog = 'menu')} />
{/snippet}

{#snippet swap()}
  <SwapButton {seating} player={playerToMove(study.timeline)} onclick={() => study.play(SWAP)} />
{/snippet}

{#snippet tools()}
  <Stepper
    at={study.path.length}
    last={study.line.length}
    ongo={(at) => study.goTo(study.line.slice(0, at))}
  />
{/snippet}

{#if dialog === 'edit'}
  <PositionEdit {study} onclose={close} />
{:else if retrying !== undefined && coach.showing === 'review'}
  <SecondTries review={coach.review} {seating} player={retrying} onclose={() => retry()} />
{:else}
  <PanelLayout title={t('study')}>
    <Table
      {playback}
      {seating}
      board={{
        numbered: true,
        marks:
          coach.showing === 'analyse' && coach.analyser.subject === study.timeline
            ? marksOf(coach.analyser.analysis)
            : {},
        onplay: (pit, seat) => study.play(pit, seat),
      }}
      caption={{ shown: caption }}
      slots={{
        back,
        menu,
        steps: canSwap(study.timeline) && !playback.busy ? swap : undefined,
        tools,
      }}
    />
    {#snippet panel()}<StudyPanel {study} {coach} onretry={retry} />{/snippet}
  </PanelLayout>
{/if}

{#if dialog === 'play'}
  <PlayOutDialog {study} onclose={close} />
{:else if dialog === 'menu'}
  <StudyMenu {study} onopen={(next) => (dialog = next)} onclose={close} />
{/if}
