<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { t } from 'words:menu';
  import { getServices } from '../../app/services';
  import Emblem from '../../board/Emblem.svelte';
  import { glad } from '../../board/moods';
  import type { Seating } from '../../board/table-options';
  import { storeOf } from '../../game/position';
  import { seatOf } from '../../game/timeline';
  import { askToPersistOnce } from '../../platform/persistence';
  import { about, describeScore } from '../../words/game';
  import Burst from './Burst.svelte';
  import { Ending } from './ending.svelte';
  import type { GameInPlay } from './game-in-play.svelte';
  import { getGameStore } from './game-store.svelte';
  import { describeResult } from './result';
  import WaysOn from './WaysOn.svelte';

  const props: { game: GameInPlay; seating: Seating; onblocked: () => void } = $props();
  const { voice, emblems, faceToFace } = $derived(props.seating);
  const services = getServices();
  const game = untrack(() => props.game);
  const id = $props.id();

  const ending = new Ending(game, getGameStore(), services);
  const { record, outcome, justChanged } = game;
  const { cheer } = ending;
  const winner = outcome.winner === 'draw' ? null : outcome.winner;
  const isMatch = ending.matchWinner === winner;
  const moving = justChanged && cheer && services.preferences.motion;
  const { headline, standing, prize, rating, notes } = $derived(describeResult(ending, voice));

  onMount(() => {
    askToPersistOnce();
    ending.arrive();
    // If this cannot be fetched, the game is reviewed when it is asked for.
    if (record.kind === 'played' && record.moves !== '')
      import('../review').then(
        ({ reviewWhole }) => reviewWhole(game, services),
        () => {},
      );
  });
  ending.noteNextGame();
</script>

{#snippet score()}
  <p class="score">
    {#if record.forfeit}
      {t(`told.${record.forfeit.cause}`, about(voice, record.forfeit.loser))}
    {:else}
      <b>{describeScore(outcome)}</b>
    {/if}
  </p>
{/snippet}

{#snippet face()}
  {#if winner !== null}<div class="emblem"><Emblem name={emblems[winner]} mood={glad} /></div>{/if}
{/snippet}

<!-- Not a dialog: the stores stay in view, and Undo stays in reach. -->
<section class={{ cheer, isMatch, faceToFace }} aria-labelledby={id}>
  <div class="text">
    {#if faceToFace}
      <div class="far verdict" aria-hidden="true">
        {@render face()}
        <p class="headline">{headline}</p>
        {@render score()}
      </div>
    {/if}
    <div class="verdict">
      {@render face()}
      <h2
        {id}
        class="headline"
        tabindex="-1"
        {@attach (heading) => heading.focus({ preventScroll: true })}
      >
        {headline}
      </h2>
      {@render score()}
    </div>
    {#if standing}<p class="standing">{standing}</p>{/if}
    {#if prize}
      <p class="prize">
        {#if ending.collected}<Emblem name={ending.collected} mood={glad} />{/if}
        {prize}
      </p>
    {/if}
    {#if rating}<p class="standing">{rating}</p>{/if}
    {#each notes as note (note)}<p class="note">{note}</p>{/each}
  </div>
  {#if ending.isReady}<WaysOn {ending} onblocked={props.onblocked} />{/if}
</section>
{#if moving}
  <Burst
    cell={storeOf(record.start.cells, seatOf(game.timeline, winner!))}
    count={isMatch ? 48 : 22}
  />
{/if}

<style>
  /* It lies between the stores, unless a board of few pits leaves too little room there. */
  section {
    position: absolute;
    z-index: 3;
    top: 50%;
    left: 50%;
    display: flex;
    flex-direction: column;
    gap: clamp(6px, 1.6vh, 1rem);
    width: clamp(17rem, 100% - 8px, 20rem);
    max-width: 100vw;
    max-height: max(100%, min(19rem, 55vh));
    padding: clamp(8px, 1.8vh, 1.25rem) min(1rem, 3vw) clamp(8px, 1.8vh, 1rem);
    border: 1px solid var(--line);
    border-radius: 1.25rem;
    background: var(--surface);
    text-align: center;
    box-shadow: 0 12px 40px #0008;
    translate: -50% -50%;
    pointer-events: auto;
  }

  .cheer {
    border: 2px solid #e9b93c;
    animation: arrive 0.45s cubic-bezier(0.2, 1.5, 0.5, 1);
  }

  /* If anything must scroll it is the words, so that the buttons neither leave nor cover them. */
  .text {
    position: relative;
    min-height: 0;
    overflow-y: auto;
    line-height: 1.25;
  }

  .text > p {
    margin-top: 0.2rem;
  }

  .verdict {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 2px 0.5rem;
  }

  .headline {
    min-width: 0;
    font: 700 clamp(1.15rem, 3.2vh, 1.6rem) / 1.2 var(--serif);
  }

  .cheer .headline {
    color: var(--accent);
  }

  .emblem {
    --emblem: 28px;
    margin: 4px;
    border-radius: 50%;
  }

  .cheer .emblem {
    box-shadow: 0 0 0 3px #e9b93c;
  }

  b {
    font-size: clamp(1.15rem, 3.2vh, 1.7rem);
  }

  .standing {
    font-weight: 600;
  }

  .prize {
    --emblem: clamp(24px, 5vh, 44px);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5rem;
    color: var(--accent);
    font-size: 0.875rem;
  }

  .far {
    margin-bottom: 6px;
    padding-top: 6px;
    border-top: 1px solid var(--line);
    rotate: 180deg;
  }

  @media (min-height: 38rem) {
    section:not(.faceToFace) .verdict {
      flex-direction: column;
    }

    section:not(.faceToFace) .emblem {
      --emblem: clamp(40px, 7.5vh, 68px);
    }

    .cheer:not(.faceToFace) .headline {
      font-size: clamp(1.35rem, 4vh, 2.2rem);
    }

    .isMatch:not(.faceToFace) .emblem {
      margin-block: 14px 8px;
      box-shadow:
        0 0 0 4px #ffd34e,
        0 0 12px 5px #ffd34e;
    }
  }

  @media (orientation: landscape) and (max-height: 30rem) {
    section {
      width: clamp(17rem, 100% - 8px, 32rem);
    }

    .text > p {
      margin: 0;
    }
  }

  @keyframes arrive {
    from {
      scale: 0.7;
    }
  }
</style>
