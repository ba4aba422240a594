<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { cubicOut } from 'svelte/easing';
  import { Tween } from 'svelte/motion';
  import { t } from 'words:menu';
  import { addressOf } from '../../app/router.svelte';
  import { getServices } from '../../app/services';
  import Emblem, { emblemsOf } from '../../board/Emblem.svelte';
  import { isUnsent } from '../../game/record';
  import type { OpponentId } from '../../game/opponents';
  import { opponentOf } from '../../game/player';
  import { storeOf } from '../../game/position';
  import { headStartOf } from '../../game/rules';
  import { helpInWin, starIn } from '../../game/standings';
  import { seatOf } from '../../game/timeline';
  import { askToPersistOnce } from '../../platform/persistence';
  import { describeEnding, describeMatch } from '../../words/endings';
  import { about, callOpponent, describeScore, type Voice } from '../../words/game';
  import { hasTurnToSend, SendButton } from '../share';
  import Burst from './Burst.svelte';
  import { Ending } from './ending.svelte';
  import type { GameInPlay } from './game-in-play.svelte';
  import { getGameStore } from './game-store.svelte';

  const {
    game: shown,
    voice,
    faceToFace,
    onshare,
  }: { game: GameInPlay; voice: Voice; faceToFace: boolean; onshare: () => void } = $props();
  const services = getServices();
  const store = getGameStore();
  const game = untrack(() => shown);
  const id = $props.id();

  const ending = new Ending(game, store, services);
  const { record, outcome, live, key } = game;
  const { cheer, nextOpponent, midMatch, match } = ending;
  const winner = outcome.winner === 'draw' ? null : outcome.winner;
  const watched = record.kind === 'watched';
  const lost = winner !== null && !cheer && !watched;
  const endedHere = hasTurnToSend(record);
  const mustSend = $derived(endedHere && isUnsent(game.record));
  const waiting = $derived(services.inbox.games.filter(({ awaits }) => awaits === 'move').length);
  const isMatch = ending.matchWinner !== undefined;
  const moving = live && cheer && services.preferences.motion;
  const [help, mark, headStart] = [
    helpInWin(record, outcome),
    !watched && starIn(record, outcome),
    headStartOf(record),
  ];
  const primary = $derived.by(() => {
    if (mustSend || nextOpponent) return null;
    return ((lost && !ending.wasHopeless) || watched) && !midMatch && record.moves
      ? 'review'
      : 'rematch';
  });
  const named = (id: OpponentId) => ({ name: callOpponent(id) });

  const headline = $derived(
    winner === null
      ? t('result.drawn')
      : t(isMatch ? 'result.match' : 'result.won', { ...about(voice, winner), cheer }),
  );
  const counted = new Tween(moving ? 0 : 1, { duration: 900, easing: cubicOut });
  const [south, north] = $derived(
    outcome.score.map((stones) => Math.round(stones * counted.current)),
  );
  const standing = $derived(describeMatch(match, voice));
  const notes = $derived([
    !record.forfeit && describeEnding(game.timeline),
    headStart &&
      t('result.head-start', { ...about(voice, headStart.player), count: headStart.stones }),
    help && help !== 'headStart' && t(`result.${help}`),
    watched && t('result.watched'),
    mustSend
      ? t('result.unsent')
      : lost && (ending.wasHopeless ? t('unbeatable') : record.moves && t('result.review')),
  ]);

  onMount(() => {
    counted.target = 1;
    askToPersistOnce();
    ending.arrive();
    void ending.findAdvice();
  });
</script>

{#snippet score()}
  {#if record.forfeit}
    {t('told.resigned', about(voice, record.forfeit.loser))}
  {:else}
    <span class="visually-hidden">{describeScore(outcome)}</span>
    <b aria-hidden="true">{describeScore({ score: [south!, north!], winner })}</b>
  {/if}
{/snippet}

<!-- Not a dialog: the stores stay in view, and Undo stays in reach. -->
<section class={{ cheer, isMatch }} aria-labelledby={id}>
  {#if faceToFace}
    <div class="far" aria-hidden="true">
      <p class="headline">{headline}</p>
      <p>{@render score()}</p>
    </div>
  {:else if cheer}
    <div class="emblem"><Emblem name={emblemsOf(record, services.people)[winner!]} /></div>
  {/if}
  <div>
    <h2
      {id}
      class="headline"
      tabindex="-1"
      {@attach (heading) => heading.focus({ preventScroll: true })}
    >
      {headline}
    </h2>
    <p>{@render score()}</p>
    {#if standing}<p class="standing">{standing}</p>{/if}
    {#if mark}
      <p class="mark">★ {t('result.mark', { mark, name: voice.names[opponentOf(record.near)] })}</p>
    {/if}
    {#each notes.filter(Boolean) as note (note)}<p class="note">{note}</p>{/each}
  </div>
  <div class="row fill">
    {#if endedHere}<SendButton
        class="wide"
        {game}
        {live}
        onsent={(version) => store.noteSent(version)}
        onblocked={onshare}
      />{/if}
    {#if watched}
      <button class="button wide" onclick={() => store.claim(game)}>
        {t('claim')}
      </button>
    {/if}
    {#if nextOpponent}
      <button
        class="button primary wide"
        onclick={() => ending.rematch({ opponent: nextOpponent })}
      >
        <Emblem name={nextOpponent} />
        {t('next.opponent', named(nextOpponent))}
      </button>
    {/if}
    <button class={['button', { primary: primary === 'rematch' }]} onclick={() => ending.rematch()}>
      {t(midMatch ? 'next.game' : 'rematch')}
    </button>
    {#if record.moves}
      <a
        class={['button', { primary: primary === 'review' }]}
        href={addressOf({ screen: 'review', key })}
      >
        {t('review')}
      </a>
    {/if}
  </div>
  {#if ending.advice || !game.live || (waiting > 0 && !mustSend)}
    {const { advice } = $derived(ending)}
    <div class="offers">
      {#if advice?.kind === 'lesson'}
        <a class="button small quiet" href={addressOf({ screen: 'learn', lesson: advice.lesson })}>
          {t(`advice.${advice.lesson}`)}
        </a>
      {:else if advice}
        <button class="button small quiet" onclick={() => ending.rematch(advice)}>
          {advice.kind === 'opponent'
            ? t('advice.level', named(advice.opponent))
            : t('advice.head-start', { count: advice.stones })}
        </button>
      {/if}
      {#if waiting > 0}
        <a class="button small quiet" href={addressOf({ screen: 'games' })}>
          {t('next.waiting', { count: waiting })}
        </a>
      {/if}
      {#if !game.live && !watched && !mustSend}
        <a class="button small quiet" href={addressOf({ screen: 'puzzles', id: 'today' })}>
          {t('next.puzzle')}
        </a>
      {/if}
    </div>
  {/if}
</section>
{#if moving}
  <Burst
    cell={storeOf(record.start.cells, seatOf(game.timeline, winner!))}
    count={isMatch ? 48 : 22}
  />
{/if}

<style>
  section {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: clamp(4px, 2%, 0.75rem);
    width: min(20rem, 100% - 8px);
    height: fit-content;
    max-height: 100%;
    margin: auto;
    padding: min(1rem, 1.8vh) min(1rem, 3vw);
    border: 1px solid var(--line);
    border-radius: 1.25rem;
    background: var(--surface);
    overflow-y: auto;
    text-align: center;
    box-shadow: 0 12px 40px #0008;
    pointer-events: auto;
  }

  .cheer {
    border: 2px solid #e9b93c;
    animation: arrive 0.45s cubic-bezier(0.2, 1.5, 0.5, 1);
  }

  .headline {
    font: 700 1.3rem/1.15 var(--serif);
  }

  .cheer .headline {
    color: var(--accent);
    font-size: clamp(1.35rem, 4.4vh, 2.3rem);
  }

  .emblem {
    --emblem: 56px;
    margin: auto;
    border-radius: 50%;
  }

  .isMatch .emblem {
    --emblem: 72px;
    margin-block: 8px;
    box-shadow:
      0 0 0 4px #ffd34e,
      0 0 24px 8px #ffd34e;
  }

  b {
    font-size: clamp(1.2rem, 3.2vh, 1.7rem);
    font-variant-numeric: tabular-nums;
  }

  .standing {
    font-weight: 600;
  }

  .mark {
    color: var(--accent);
    font-size: 0.875rem;
  }

  .note {
    line-height: 1.25;
  }

  .far {
    padding-top: 4px;
    border-top: 1px solid var(--line);
    rotate: 180deg;
  }

  .row {
    gap: 6px;
  }

  .row :global(.wide) {
    min-width: 100%;
  }

  .offers .button {
    color: var(--accent);
    text-decoration: underline;
  }

  @media (max-height: 44rem) {
    .emblem {
      display: none;
    }
  }

  @media (orientation: landscape) and (max-height: 30rem) {
    section {
      width: min(32rem, 100% - 8px);
    }

    .cheer .headline,
    .headline {
      overflow: hidden;
      font-size: 1.25rem;
      white-space: nowrap;
      text-overflow: ellipsis;
    }

    .row :global(.wide) {
      min-width: 0;
    }

    /* The card scrolls here, so the way on stays in view. */
    .row {
      position: sticky;
      bottom: 0;
    }

    section p {
      display: inline-block;
      margin-inline: 0.3em;
      line-height: 1.2;
    }

    .row :global(.button) {
      min-height: 40px;
      padding-inline: 0.6rem;
    }
  }

  @keyframes arrive {
    from {
      scale: 0.7;
    }
  }
</style>
