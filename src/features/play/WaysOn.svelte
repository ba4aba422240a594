<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:menu';
  import Icon from '../../app/controls/Icon.svelte';
  import * as icons from '../../app/controls/icons';
  import { addressOf } from '../../app/router.svelte';
  import Emblem from '../../board/Emblem.svelte';
  import { computerIn } from '../../game/record';
  import { callOpponent } from '../../words/game';
  import { SendButton } from '../share';
  import type { Ending } from './ending.svelte';
  import { getGameStore } from './game-store.svelte';
  import { waysOn } from './result';

  /** The result card's buttons. */
  const { ending, onblocked }: { ending: Ending; onblocked: () => void } = $props();
  const store = getGameStore();
  const { game, nextOpponent, advice } = $derived(ending);
  const justChanged = untrack(() => game.justChanged);
</script>

<div>
  {#each waysOn(ending) as way, place (way)}
    {const look = $derived(['button', { primary: place === 0 }])}
    {#if way === 'send'}
      <SendButton {game} {justChanged} onsent={(version) => store.noteSent(version)} {onblocked} />
    {:else if way === 'claim'}
      <button class={look} onclick={() => store.claim(game)}>{t('claim')}</button>
    {:else if way === 'again'}
      <button class={[look, 'again']} onclick={() => ending.rematch({ opponent: nextOpponent })}>
        <Icon path={icons.start} />
        {t('play-again')}
        {#if nextOpponent}<Emblem name={nextOpponent} />{/if}
      </button>
    {:else if way === 'next-opponent'}
      <button class={look} onclick={() => ending.rematch({ opponent: nextOpponent })}>
        <Emblem name={nextOpponent!} />
        {t('next.opponent', { name: callOpponent(nextOpponent!) })}
      </button>
    {:else if way === 'rematch'}
      <button class={look} onclick={() => ending.rematch()}>
        {#if ending.isChilds}<Emblem name={computerIn(game.record)!} />{/if}
        {t(ending.midMatch ? 'next.game' : 'rematch')}
      </button>
    {:else if way === 'review'}
      <a class={look} href={addressOf({ screen: 'review', key: game.key })}>{t('review')}</a>
    {:else if advice?.kind === 'lesson'}
      <a class={look} href={addressOf({ screen: 'learn', lesson: advice.lesson })}>
        {t(`advice.${advice.lesson}`)}
      </a>
    {:else if advice}
      <button class={look} onclick={() => ending.rematch(advice)}>
        {t('advice.head-start', { count: advice.stones })}
      </button>
    {/if}
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 2px 6px;
  }

  div > :global(.button) {
    flex: 1 1 min-content;
    padding: 0 0.5rem;
    line-height: 1.1;
  }

  div > :global(.primary) {
    flex-basis: 100%;
    min-height: 48px;
    font-size: 1.0625rem;
  }

  div > :global(.button:not(.primary)) {
    background: none;
    color: var(--accent);
    font-size: 0.9375rem;
    font-weight: 600;
  }

  div > .again {
    --emblem: clamp(32px, 6vh, 48px);
    --icon: 1.6em;
    padding-block: 6px;
  }

  @media (orientation: landscape) and (max-height: 30rem) {
    div > :global(.primary) {
      flex: 2 1 auto;
      min-height: 44px;
    }
  }
</style>
