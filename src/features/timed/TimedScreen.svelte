<script lang="ts">
  import { untrack } from 'svelte';
  import { getServices } from '../../app/services';
  import { timeLeft } from '../../game/game-clock';
  import type { Player } from '../../game/player';
  import { namesOf } from '../../words/game';
  import { getGameStore, PlayScreen, stepsOf, type GameInPlay, type Step } from '../play';
  import ClockFace from './ClockFace.svelte';
  import { runTime, whoseTime } from './timer';

  const { game }: { game: GameInPlay } = $props();
  const { clock, people } = getServices();
  const store = getGameStore();
  let isHidden = $state(document.hidden);

  const running = $derived(isHidden ? undefined : whoseTime(game));
  $effect(() => {
    const [timed, player] = [game, running];
    if (player !== undefined) return untrack(() => runTime(timed, player, store, clock));
  });

  const left = $derived(timeLeft(game.record.clock!, game.timeline));
  // The clock takes the room of Undo and Hint, which are then in the menu.
  const steps: Step[] = $derived(['own', ...stepsOf(game).filter((step) => step === 'swap')]);
</script>

<svelte:document onvisibilitychange={() => (isHidden = document.hidden)} />

{#snippet own({ player }: { player: Player })}
  {#if game.record.players[player].kind !== 'computer'}
    <ClockFace
      name={namesOf(game.record, people)[player]}
      ms={left[player]}
      isRunning={player === running}
    />
  {/if}
{/snippet}

<PlayScreen {game} added={{ steps, own }} />
