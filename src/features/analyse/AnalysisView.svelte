<script lang="ts">
  import { onDestroy, onMount, untrack } from 'svelte';
  import { t } from 'words:analyse';
  import Action from '../../app/controls/Action.svelte';
  import Icon from '../../app/controls/Icon.svelte';
  import * as icons from '../../app/controls/icons';
  import { getServices } from '../../app/services';
  import type { PitMarks } from '../../board/cell-views';
  import { emblemsOf } from '../../board/Emblem.svelte';
  import PanelLayout from '../../board/PanelLayout.svelte';
  import Stepper from '../../board/Stepper.svelte';
  import Table from '../../board/Table.svelte';
  import { writeLink, type Link } from '../../game/link';
  import { wholeStones } from '../../game/position';
  import { seal } from '../../game/seal';
  import { movesOf } from '../../game/timeline';
  import { certaintyOf, describeValue, signedValue } from '../../words/coach';
  import { describeGame } from '../../words/game';
  import { getGameInPlay } from '../play';
  import { helpMarker } from '../review';
  import { ShareDialog, urlOf } from '../share';
  import PlayOutDialog from './PlayOutDialog.svelte';
  import PositionEditor from './PositionEditor.svelte';
  import { Sandbox } from './sandbox.svelte';
  import Suggestions from './Suggestions.svelte';

  const { game, linked }: { game: Link; linked: boolean } = $props();
  const services = getServices();
  const inPlay = getGameInPlay();
  const help = helpMarker(inPlay, services);
  const sandbox = untrack(() => new Sandbox(services, game));
  const { analyser, playback } = sandbox;
  // A link opens where it says, but the empty board of a game just finished would be a dead end.
  if (!untrack(() => linked) && inPlay.over) {
    if (sandbox.timeline.over) sandbox.goTo(0);
    // Coming back here must not analyse, and so help, whatever is in play by then.
    services.router.remember({
      screen: 'analyse',
      query: writeLink({ ...sandbox.game, id: null }),
    });
  }
  let dialog = $state<'edit' | 'share' | 'play' | null>(null);
  const close = () => (dialog = null);

  const marks: PitMarks = $derived(
    Object.fromEntries(
      (analyser.analysis?.moves ?? []).map((move, _, [top]) => {
        const best = move.value === top!.value;
        const value = {
          stones: wholeStones(move.value),
          proven: move.proven,
          kind: certaintyOf(move).kind,
          best,
        };
        return [
          move.pit,
          {
            badge: { text: signedValue(move), value },
            spoken: t(best ? 'analyse.best' : 'analyse.gives', { value: describeValue(move) }),
          },
        ];
      }),
    ),
  );

  const followVisibility = () => (document.hidden ? analyser.pause() : analyser.resume());
  if (document.hidden) analyser.pause();
  onDestroy(() => analyser.pause());

  onMount(() => void (linked && game.id && help.noteGame(game.id)));
  $effect(() => {
    const { timeline } = sandbox;
    untrack(() => help.notePosition(timeline));
  });

  let tried = false;
  // Once anything has been tried, the address keeps it, so that a reload or Back loses nothing.
  $effect(() => {
    if (sandbox.game === game && !sandbox.branched && !tried) return;
    tried = true;
    const link = { ...sandbox.game, moves: movesOf(sandbox.timeline), resigned: null, id: null };
    services.router.remember({ screen: 'analyse', query: writeLink(link) });
  });
</script>

<svelte:document onvisibilitychange={followVisibility} />

<PanelLayout title={t('screen.analyse')}>
  <Table
    {playback}
    {marks}
    names={sandbox.names}
    near={sandbox.game.near}
    emblems={emblemsOf(sandbox.game)}
    caption={describeGame(playback.timeline, null, sandbox)}
    onplay={(pit, seat) => sandbox.play(pit, seat)}
  >
    {#snippet corner()}
      {#if sandbox.branched}
        <button class="button small quiet" onclick={() => sandbox.leaveBranch()}>
          <Icon path={icons.undo} />
          {t('analyse.drop')}
        </button>
      {/if}
    {/snippet}
    {#snippet actions()}
      <Stepper at={sandbox.at} last={sandbox.line.steps.length} ongo={(at) => sandbox.goTo(at)} />
      <Action icon={icons.edit} label={t('analyse.edit')} onclick={() => (dialog = 'edit')} />
      <Action icon={icons.share} label={t('share')} onclick={() => (dialog = 'share')} />
      <Action
        icon={icons.play}
        label={t('analyse.play-out')}
        disabled={sandbox.timeline.over}
        onclick={() => (dialog = 'play')}
      />
    {/snippet}
  </Table>
  {#snippet panel()}<Suggestions {sandbox} />{/snippet}
</PanelLayout>

{#if dialog === 'edit'}
  <PositionEditor {sandbox} onclose={close} />
{:else if dialog === 'share'}
  <ShareDialog
    title={t('analyse.share')}
    url={urlOf({ screen: 'analyse', query: seal(writeLink(sandbox.positionLink)) })}
    onclose={close}
  />
{:else if dialog === 'play'}
  <PlayOutDialog {sandbox} onclose={close} />
{/if}
