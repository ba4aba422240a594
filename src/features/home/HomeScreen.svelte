<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from 'words:core';
  import Icon from '../../app/controls/Icon.svelte';
  import * as icons from '../../app/controls/icons';
  import Lazy from '../../app/controls/Lazy.svelte';
  import { addressOf } from '../../app/router.svelte';
  import { getServices } from '../../app/services';
  import Emblem from '../../board/Emblem.svelte';
  import { callOpponent, callPerson } from '../../words/game';
  import { getGameStore } from '../play';
  import { loadNewGameDialog } from '../setup';
  import { Home } from './home.svelte';

  const services = getServices();
  const { people, installer } = services;
  const home = new Home(services, getGameStore());
  const { current: me } = $derived(people);
  const id = $props.id();
  let starting = $state<'table' | 'friend' | null>(null);

  onMount(() => home.recent.watch());
</script>

{#snippet tile(name: 'together' | 'friend' | 'puzzle' | 'solve' | 'learn', icon: string)}
  <span class="picture"><Icon path={icon} /></span>
  <b>{t(`home.${name}`)}</b>
  <span class="note">{t(`home.${name}.line`)}</span>
{/snippet}

{#snippet rating()}
  <Lazy load={() => import('./RatingStrip.svelte')}>
    {#snippet children(RatingStrip)}<RatingStrip />{/snippet}
  </Lazy>
{/snippet}

<div class="page home">
  <div class="top">
    <h1>{t('app')}</h1>
    {#if installer.canPrompt}
      <button class="button small" onclick={() => installer.install()}>{t('install')}</button>
    {/if}
    <a class="button quiet me" href={addressOf({ screen: 'people' })}>
      <span class={{ awaited: home.othersAreAwaited }}><Emblem name={me.face} /></span>
      <bdi>{callPerson(me)}</bdi>
      <span class="visually-hidden">
        {t('home.change-person', { awaited: home.othersAreAwaited })}
      </span>
      <Icon path={icons.down} />
    </a>
  </div>

  <section class="card next" aria-labelledby={id}>
    {#if home.hasPast && !me.child}
      <div class={me.next ? 'rating' : 'visually-hidden'}>{@render rating()}</div>
    {/if}
    <div class="opponent">
      <Emblem name={home.next.opponent} />
      <div>
        <h2 {id}>{callOpponent(home.next.opponent)}</h2>
        <p class="note">{home.terms}</p>
      </div>
    </div>
    <div class="row">
      <button class="button primary" data-opponent={home.next.opponent} onclick={() => home.play()}>
        <Icon path={icons.start} />
        {t('screen.play')}
      </button>
      <a class="button" href={addressOf({ screen: 'opponents' })}>{t('change')}</a>
    </div>
  </section>

  {#if home.isBusy}
    <Lazy load={() => import('./WaitingList.svelte')}>
      {#snippet children(WaitingList)}<WaitingList {home} />{/snippet}
    </Lazy>
  {/if}

  <div class="tiles">
    <button class="card" onclick={() => (starting = 'table')}>
      {@render tile('together', icons.together)}
    </button>
    {#if me.child}
      <a class="card" href={addressOf({ screen: 'learn' })}>{@render tile('learn', icons.hand)}</a>
    {:else}
      <button class="card" onclick={() => (starting = 'friend')}>
        {@render tile('friend', icons.letter)}
      </button>
      <a class="card" href={addressOf({ screen: 'puzzles', id: 'today' })}>
        {@render tile('puzzle', icons.puzzle)}
      </a>
      <a class="card" href={addressOf({ screen: 'solve' })}>
        {@render tile('solve', icons.target)}
      </a>
    {/if}
  </div>

  {#if home.hasPast}
    <Lazy load={() => import('./Collection.svelte')}>
      {#snippet children(Collection)}<Collection />{/snippet}
    </Lazy>
    {#if me.child}{@render rating()}{/if}
  {/if}

  <nav aria-label={t('screens')}>
    {#each ['learn', 'games', 'settings'] as const as screen (screen)}
      <a class="button quiet" href={addressOf({ screen })}>{t(`screen.${screen}`)}</a>
    {/each}
  </nav>
</div>

{#if starting}
  <Lazy load={loadNewGameDialog}>
    {#snippet children(NewGameDialog)}
      <NewGameDialog
        against={starting!}
        recent={home.recent.games}
        onclose={() => (starting = null)}
      />
    {/snippet}
  </Lazy>
{/if}

<style>
  .home {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: 0.6rem;
    max-width: 36rem;
    padding-block: 0.4rem 0;
  }

  .top {
    display: flex;
    align-items: center;
    gap: 0.25rem;
  }

  h1 {
    flex: 1 0 auto;
  }

  .me {
    --emblem: 40px;
    min-width: 0;
    padding-inline: 0.3rem 0;
    font-weight: 600;
  }

  .me bdi {
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }

  .awaited {
    border-radius: 50%;
    outline: 3px dotted var(--sun);
    outline-offset: 1px;
  }

  .home :global(.card) {
    box-shadow: 0 1px 3px #0002;
  }

  /* Its room is kept while the games are read, so that Play does not move under a finger. */
  .rating {
    display: flex;
    align-items: center;
    min-height: 3rem;
  }

  .opponent {
    --emblem: clamp(52px, min(28vh - 110px, 31vw), 11rem);
    display: flex;
    align-items: center;
    gap: 0.85rem;
  }

  h2 {
    font-size: clamp(1.3rem, 3.4vh, 2rem);
  }

  .opponent div {
    min-width: 0;
  }

  .next .button {
    min-height: clamp(48px, 7.5vh, 60px);
  }

  .next .primary {
    flex: 1;
    font-size: 1.2rem;
  }

  .tiles {
    display: grid;
    gap: 0.6rem;
  }

  .tiles {
    grid-template-columns: repeat(auto-fit, minmax(max(7.5rem, 40%), 1fr));
  }

  .tiles > * {
    gap: 0;
    padding: clamp(0.7rem, 5vh - 18px, 2rem) min(4vw, 1rem);
    color: inherit;
    line-height: 1.25;
    text-align: start;
    text-decoration: none;
    cursor: pointer;
  }

  .picture {
    --icon: clamp(26px, 4.5vh, 36px);
    color: var(--accent);
  }

  @media (hover: hover) {
    .tiles > :hover {
      border-color: var(--accent);
    }
  }

  /* In reach, however much is waiting above it. */
  nav {
    position: sticky;
    bottom: 0;
    display: flex;
    flex-wrap: wrap;
    justify-content: space-around;
    margin-top: auto;
    background: var(--table);
  }

  nav a {
    flex: auto;
    padding-inline: 0.4rem;
  }

  @media (orientation: landscape) and (min-width: 40rem) {
    .home {
      display: grid;
      flex-grow: 0;
      grid-template: auto auto 1fr repeat(3, auto) / repeat(2, minmax(0, 1fr));
      gap: 0.6rem 1rem;
      max-width: 56rem;
      /* Not centred, or Play would move when something appears below it. */
      margin: clamp(0rem, 50vh - 17rem, 12rem) auto auto;
    }

    .top,
    nav {
      grid-column: 1 / -1;
    }

    .next:not(:has(+ :global(ul))) {
      grid-row: 2 / 4;
      align-content: space-between;
    }

    .next + :global(ul) {
      grid-row: 3;
      align-content: start;
    }

    .tiles {
      grid-area: 2 / 2 / 4;
    }

    nav {
      position: static;
      grid-row: 6;
      background: none;
    }
  }
</style>
