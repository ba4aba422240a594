<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { writeLink } from '../../game/link';
  import { isOver } from '../../game/position';
  import type { Game } from '../../game/record';
  import { movesOf } from '../../game/timeline';
  import { Sandbox } from '../../state/sandbox.svelte';
  import { describeGame } from '../../words/moves';
  import { describeValue, signedValue, wholeStones } from '../../words/values';
  import Table from '../board/Table.svelte';
  import type { PitMarks } from '../board/table-views';
  import Action from '../common/Action.svelte';
  import Icon from '../common/Icon.svelte';
  import { getApp } from '../context';
  import ShareDialog from '../share/ShareDialog.svelte';
  import Stepper from '../study/Stepper.svelte';
  import Study from '../study/Study.svelte';
  import PlayOutDialog from './PlayOutDialog.svelte';
  import PositionEditor from './PositionEditor.svelte';
  import Suggestions from './Suggestions.svelte';

  const { game }: { game: Game } = $props();
  const app = getApp();
  const sandbox = untrack(() => new Sandbox(app, game));
  const { analyser, playback } = sandbox;
  // A link opens where it says, but the empty board of a game just finished would be a dead end.
  if (app.route.query === null && isOver(sandbox.timeline.position.cells)) sandbox.goTo(0);
  let dialog = $state<'edit' | 'share' | 'play' | null>(null);
  const close = () => (dialog = null);

  const marks: PitMarks = $derived(
    Object.fromEntries(
      (analyser.analysis?.moves ?? []).map((move, _, [top]) => {
        const best = move.value === top!.value;
        const value = { stones: wholeStones(move.value), proven: move.proven, best };
        return [
          move.pit,
          {
            badge: { text: signedValue(move), value },
            spoken: `${best ? 'Best' : 'Gives'}: ${describeValue(move)}.`,
          },
        ];
      }),
    ),
  );

  const followVisibility = () => (document.hidden ? analyser.pause() : analyser.resume());
  if (document.hidden) analyser.pause();
  onDestroy(() => analyser.pause());

  let tried = false;
  // Once anything has been tried, the address keeps it, so that a reload or Back loses nothing.
  $effect(() => {
    if (sandbox.game === game && !sandbox.branched && !tried) return;
    tried = true;
    const link = { ...sandbox.game, moves: movesOf(sandbox.timeline), resigned: null, id: null };
    if (location.hash.startsWith('#/analyse'))
      history.replaceState(null, '', `#/analyse?${writeLink(link)}`);
  });
</script>

<svelte:document onvisibilitychange={followVisibility} />

<Study title="Analyse">
  <Table
    {playback}
    {marks}
    names={sandbox.names}
    near={sandbox.game.near}
    caption={describeGame(playback.timeline, null, sandbox.names)}
    onplay={(pit, seat) => sandbox.play(pit, seat)}
  >
    {#snippet corner()}
      {#if sandbox.branched}
        <button class="button small quiet" onclick={() => sandbox.leaveBranch()}>
          <Icon name="undo" /> Drop tries
        </button>
      {/if}
    {/snippet}
    {#snippet actions()}
      <Stepper at={sandbox.at} last={sandbox.line.steps.length} ongo={(at) => sandbox.goTo(at)} />
      <Action icon="edit" label="Edit" onclick={() => (dialog = 'edit')} />
      <Action icon="share" label="Share" onclick={() => (dialog = 'share')} />
      <Action
        icon="play"
        label="Play out"
        disabled={isOver(sandbox.timeline.position.cells)}
        onclick={() => (dialog = 'play')}
      />
    {/snippet}
  </Table>
  {#snippet panel()}<Suggestions {sandbox} />{/snippet}
</Study>

{#if dialog === 'edit'}
  <PositionEditor {sandbox} onclose={close} />
{:else if dialog === 'share'}
  <ShareDialog
    title="Share this position"
    hash="#/analyse?{writeLink(sandbox.positionLink)}"
    onclose={close}
  />
{:else if dialog === 'play'}
  <PlayOutDialog {sandbox} onclose={close} />
{/if}
