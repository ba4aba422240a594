<script lang="ts">
  import { t } from 'words:share';
  import { getServices } from '../../app/services';
  import { getGameStore, type GameInPlay } from '../play';
  import { SendButton } from '../share';
  import { nextAwaiting, openAfresh } from './link-turn';

  /** The next step of a game by link, while it is the friend's turn. */
  const { game, onblocked }: { game: GameInPlay; onblocked: () => void } = $props();
  const services = getServices();
  const store = getGameStore();
  const next = $derived(nextAwaiting(game, services));
</script>

<SendButton
  {game}
  justChanged={game.justChanged}
  onsent={(version) => store.noteSent(version)}
  {onblocked}
/>
{#if next}
  <button class="button primary" onclick={() => openAfresh(next, services.games, store)}>
    {t('next-game')}
  </button>
{/if}

<style>
  /* Two labels leave no room for an icon. */
  @media (max-width: 30rem) {
    :global(.steps > [data-link]:not(:last-child) svg) {
      display: none;
    }
  }

  /* Nor, on the narrowest screens, for the caption, which is still spoken. */
  @media (max-width: 22rem) {
    :global(.edge:has([data-link]:not(:only-child)) .words:not(.refusal, .long) .line) {
      position: absolute;
      scale: 0;
    }
  }
</style>
