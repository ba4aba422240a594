<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from 'words:setup';
  import Page from '../../app/controls/Page.svelte';
  import { EVERY_GAME, GameFeed } from '../../app/game-feed.svelte';
  import { getServices } from '../../app/services';
  import Emblem from '../../board/Emblem.svelte';
  import Stars from '../../board/Stars.svelte';
  import { OPPONENTS, STRONGEST } from '../../game/opponents';
  import { standingOf } from '../../game/standings';
  import { callOpponent } from '../../words/game';
  import { getGameStore } from '../play';
  import { NewGame } from './new-game.svelte';
  import TermsLine from './TermsLine.svelte';

  const services = getServices();
  const { people } = services;
  const newGame = new NewGame('computer', services, getGameStore());
  const library = new GameFeed(services.games, EVERY_GAME);
  const { opponents } = $derived(
    standingOf(library.status === 'complete' ? library.games : [], people.current.id, people),
  );

  onMount(() => library.watch());
</script>

<Page title={t('screen.opponents')}>
  <div class="card">
    <TermsLine {newGame} />
    {#if newGame.problem}<p class="problem" role="alert">{newGame.problem}</p>{/if}
  </div>
  <ul>
    {#each OPPONENTS as { id } (id)}
      {const tally = $derived(opponents.get(id))}
      {const isUnbeatable = $derived(newGame.isSolved && id === STRONGEST.id)}
      <li>
        <button
          class={['card', { usual: id === newGame.opponent }]}
          data-opponent={id}
          onclick={() => newGame.challenge(id)}
        >
          <Emblem name={id} />
          <span>
            <b>{callOpponent(id)}</b>
            <span class="note">
              {isUnbeatable ? t('level.solved') : t('level.line', { level: id })}
            </span>
            {#if tally}{const { wins, draws, losses } = $derived(tally)}<span class="note">
                {t('level.record', { wins, draws, losses })}
              </span>{/if}
          </span>
          <Stars won={tally?.stars} unwinnable={isUnbeatable && t('unbeatable')} />
        </button>
      </li>
    {/each}
  </ul>
  <p class="note">{t('mark.legend')}</p>
</Page>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 0.5rem;
  }

  button {
    --emblem: 48px;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-content: center;
    align-items: center;
    width: 100%;
    height: 100%;
    padding-block: 0.6rem;
    border-width: 2px;
    line-height: 1.25;
    text-align: start;
    cursor: pointer;
  }

  .usual {
    border-color: var(--accent);
  }

  button .note {
    display: block;
  }
</style>
