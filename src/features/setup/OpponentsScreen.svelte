<script lang="ts">
  import { t } from 'words:opponents';
  import Page from '../../app/controls/Page.svelte';
  import { ladderOf } from '../../app/ladder.svelte';
  import { getServices } from '../../app/services';
  import Emblem from '../../board/Emblem.svelte';
  import { glad } from '../../board/moods';
  import Stars from '../../board/Stars.svelte';
  import { evenOpponent, ratingsUnder } from '../../game/matchmaking';
  import { OPPONENTS, STRONGEST } from '../../game/opponents';
  import { nextGameOf } from '../../game/people';
  import { standingOf } from '../../game/standings';
  import { callOpponent } from '../../words/game';
  import { getGameStore } from '../play';
  import { NewGame } from './new-game.svelte';
  import TermsLine from './TermsLine.svelte';

  const services = getServices();
  const { people } = services;
  const newGame = new NewGame('computer', services, getGameStore());
  const ladder = ladderOf(services);
  const { opponents } = $derived(standingOf(ladder.games ?? [], people.current.id, people));
  const { rules, seat } = $derived(newGame.terms);
  const ratings = $derived(ratingsUnder(rules));
  const rating = $derived(ladder.career?.course.at(-1)?.rating);
  const suggested = $derived(
    ladder.career && ladder.career.seat !== null
      ? evenOpponent(ladder.career.strength, rules, seat)
      : nextGameOf(people.current).opponent,
  );
</script>

<Page title={t('screen.opponents')}>
  <div class="card">
    <TermsLine {newGame} />
    {#if newGame.problem}<p class="problem" role="alert">{newGame.problem}</p>{/if}
  </div>
  {#if rating}<p class="note">{t('rating.yours')}: <b>{rating}</b></p>{/if}
  <ul>
    {#each OPPONENTS as id (id)}
      {const tally = $derived(opponents.get(id))}
      {const isUnbeatable = $derived(newGame.isSolved && id === STRONGEST)}
      <li>
        <button
          class={['card', { suggested: id === suggested, beaten: tally?.wins }]}
          data-opponent={id}
          onclick={() => newGame.challenge(id)}
        >
          <span class="face"><Emblem name={id} mood={tally?.wins ? glad : undefined} /></span>
          <span>
            <b>{callOpponent(id)}</b>
            <span class="rating">{ratings[id]}</span>
            {#if id === suggested}<span class="even">{t('even')}</span>{/if}
            <span class="note">{isUnbeatable ? t('solved') : t(`style.${id}`)}</span>
            {#if tally}{const { wins, draws, losses } = $derived(tally)}<span class="note">
                {t('record', { wins, draws, losses })}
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

  .suggested {
    border-color: var(--accent);
  }

  .face {
    border-radius: 50%;
  }

  .beaten .face {
    box-shadow: 0 0 0 3px #e9b93c;
  }

  .rating {
    margin-inline: 0.2rem;
    color: var(--muted);
    font-size: 0.875rem;
  }

  .even {
    display: inline-block;
    color: var(--accent);
    font-size: 0.875rem;
    font-weight: 600;
  }

  button .note {
    display: block;
  }
</style>
