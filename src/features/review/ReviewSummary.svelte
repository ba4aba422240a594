<script lang="ts">
  import { t } from 'words:review';
  import { moveNumber } from '../../game/move-number';
  import { isComputer, opponentOf, type Player } from '../../game/player';
  import { wholeStones } from '../../game/position';
  import type { Game } from '../../game/record';
  import { opposite } from '../../game/value';
  import { describeValue } from '../../words/coach';
  import { about, type Voice } from '../../words/game';
  import { accuracyOf, isFault, turnsTheGame } from './grading';
  import type { Review } from './review.svelte';
  import { summarise } from './verdicts';

  interface Props {
    review: Review;
    game: Game;
    voice: Voice;
    ongo: (at: number) => void;
    onretry: (player: Player) => void;
  }

  const { review, game, voice, ongo, onretry }: Props = $props();
  const point = $derived(review.keyMove);

  const resignedTooSoon = $derived.by(() => {
    const resigned = game.forfeit?.cause === 'resigned' ? game.forfeit.loser : null;
    const last = review.values.at(-1);
    if (resigned === null || !last) return null;
    const value = resigned === 0 ? last : opposite(last);
    return wholeStones(value.value) < 0
      ? null
      : t('summary.not-lost', { ...about(voice, resigned), value: describeValue(value) });
  });
</script>

{#if review.status === 'done'}
  <div class="part">
    {#if resignedTooSoon}<p>{resignedTooSoon}</p>{/if}
    {#if point}
      <button class="button small" onclick={() => ongo(point.index + 1)}>
        {t('summary.turning-point', {
          number: moveNumber(review.timeline, point.index),
          turned: turnsTheGame(point.judgement),
        })}
      </button>
    {:else if !resignedTooSoon}
      <p class="note">{t('summary.no-turning-point')}</p>
    {/if}
  </div>
{/if}

{#each [game.near, opponentOf(game.near)] as player (player)}
  {const judgements = $derived(review.judgementsOf(player))}
  {const accuracy = $derived(review.status === 'done' ? accuracyOf(judgements) : null)}
  <div class="part">
    <div class="row spread">
      <h2>
        <bdi>{voice.names[player]}</bdi>
        {#if accuracy !== null}<span class="note">
            {t('summary.accuracy', { accuracy: accuracy / 100 })}
          </span>{/if}
      </h2>
      {#if !isComputer(game.players[player]) && judgements.some(isFault)}
        <button
          class="button small primary"
          aria-label={player === voice.you
            ? undefined
            : t('again.as', { name: voice.names[player] })}
          onclick={() => onretry(player)}
        >
          {t('again')}
        </button>
      {/if}
    </div>
    {#if review.status === 'done'}<p class="note">{summarise(judgements)}</p>{/if}
  </div>
{/each}

<style>
  .part {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
    padding-top: 0.6rem;
    border-top: 1px solid var(--raised);
  }

  h2 .note {
    display: inline-block;
    font-family: system-ui, sans-serif;
  }

  h2 {
    min-width: 0;
    font-size: 1.1rem;
  }
</style>
