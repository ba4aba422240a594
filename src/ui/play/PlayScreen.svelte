<script lang="ts">
  import { untrack } from 'svelte';
  import { isComputer } from '../../game/player';
  import type { Seat } from '../../game/position';
  import { canSwap, playerToMove, SWAP } from '../../game/timeline';
  import { keepAwake } from '../../platform/wake-lock';
  import { describeGame, describeRefusal } from '../../words/moves';
  import { inSentence, namesOf } from '../../words/names';
  import Table from '../board/Table.svelte';
  import Action from '../common/Action.svelte';
  import Icon from '../common/Icon.svelte';
  import Lazy from '../common/Lazy.svelte';
  import { getApp } from '../context';
  import NewGameDialog from './NewGameDialog.svelte';
  import ResultCard from './ResultCard.svelte';

  const app = getApp();
  const { game, computer, notices, preferences } = app;
  const { playback } = game;

  // A dialog is about one game, so it closes when another comes.
  let dialog = $derived<'new' | 'menu' | 'help' | 'share' | null>(
    (void [app.route, game.key], null),
  );
  /** The stand-in board whose offer of a new game was turned down. */
  let declinedKey = $state('');
  // A dialog would hide the reason that a link was refused.
  const offerNew = $derived(
    game.blank && declinedKey !== game.key && !notices.banners.link?.problem,
  );

  const names = $derived(namesOf(game.record.players));
  const acrossTable = $derived(!game.record.remote && !game.record.players.some(isComputer));

  const mustSend = $derived(
    game.record.remote &&
      game.state !== 'sowing' &&
      (game.over || playerToMove(game.timeline) !== game.record.near),
  );

  const hint = $derived(computer.hint === 'thinking' ? null : computer.hint);
  const marks = $derived(
    hint && hint.choice !== SWAP
      ? { [hint.choice]: { badge: { text: 'Hint' }, spoken: 'Hint.' } }
      : {},
  );

  const caption = $derived.by(() => {
    if (computer.hint) return hint?.reason ?? 'Looking for a good move…';
    const told = describeGame(
      playback.timeline,
      playback.busy ? null : game.record.resigned,
      names,
    );
    return mustSend && !game.over ? `${told} Now send the link.` : told;
  });

  const status = $derived.by(() => {
    if (game.state === 'thinking') return 'thinking…';
    return acrossTable || playerToMove(game.timeline) === game.record.near
      ? 'your move'
      : 'to move';
  });

  function play(choice: number | typeof SWAP, seat?: Seat) {
    if (game.state === 'thinking') return app.refuse('Wait a moment: the computer is thinking.');
    const made = game.makeMove(choice, seat);
    if (!made.ok) app.refuse(describeRefusal(made, names[playerToMove(game.timeline)]));
  }

  function undo() {
    const { player } = game.timeline.steps.at(-1)!;
    game.undo();
    if (game.record.remote && player !== game.record.near) {
      notices.pop({ text: `That was ${inSentence(names[player])}’s move. Redo brings it back.` });
    }
  }

  function close() {
    dialog = null;
    declinedKey = game.key;
  }

  $effect(() => {
    untrack(() => computer.setWatched(true));
    return () => computer.setWatched(false);
  });

  const keepLit = $derived(acrossTable && !game.blank && !game.over);
  $effect(() => (keepLit ? keepAwake() : undefined));
</script>

<h1 class="visually-hidden">Play Kalah</h1>

<Table
  {playback}
  {names}
  {caption}
  {status}
  {marks}
  details={game.record.players.map(({ level }) => (level ? `level ${level}` : null))}
  near={game.record.near}
  state={game.state}
  onplay={play}
  faceToFace={acrossTable && preferences.values.faceToFace}
>
  {#snippet corner()}
    <button class="button small quiet" onclick={() => (dialog = 'help')}>
      <Icon name="help" /> <span>How to play</span>
    </button>
  {/snippet}

  {#snippet prompt()}
    {#if game.state === 'waiting' && canSwap(game.timeline)}
      <button class="button small primary" onclick={() => play(SWAP)}>
        <Icon name="swap" /> Swap sides
      </button>
    {/if}
    {#if mustSend}
      <button class="button small primary" onclick={() => (dialog = 'share')}>
        <Icon name="share" /> Send
      </button>
    {/if}
  {/snippet}

  {#snippet overlay()}
    {#if game.state === 'over'}
      <ResultCard {names} />
    {/if}
  {/snippet}

  {#snippet actions()}
    <Action icon="undo" label="Undo" disabled={!game.canUndo} onclick={undo} />
    <Action icon="redo" label="Redo" disabled={!game.canRedo} onclick={() => game.redo()} />
    <Action
      icon="hint"
      label="Hint"
      disabled={game.over || isComputer(game.mover)}
      onclick={() => {
        playback.skip();
        computer.askForHint();
      }}
    />
    <Action icon="plus" label="New game" onclick={() => (dialog = 'new')} />
    <Action icon="more" label="Menu" onclick={() => (dialog = 'menu')} />
  {/snippet}
</Table>

{#if dialog === 'new' || offerNew}
  <NewGameDialog onclose={close} />
{:else if dialog === 'menu'}
  <Lazy load={() => import('./GameMenu.svelte')} props={{ names, acrossTable, onclose: close }} />
{:else if dialog === 'share'}
  <Lazy
    load={() => import('../share/ShareGame.svelte')}
    props={{ record: game.record, onclose: close }}
  />
{:else if dialog === 'help'}
  <Lazy
    load={() => import('./HowToPlay.svelte')}
    props={{ rules: game.record.rules, onclose: close }}
  />
{/if}

<style>
  /* The far player's name needs the room more. */
  @media (max-width: 22.5rem) {
    span {
      position: absolute;
      scale: 0;
    }
  }
</style>
