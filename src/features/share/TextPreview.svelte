<script lang="ts">
  import { t } from 'words:share';
  import MiniBoard from '../../board/MiniBoard.svelte';
  import { rowOf, Seat, stored } from '../../game/position';
  import { timelineOf, type Game } from '../../game/record';
  import { writeMoves } from '../../game/text/write-moves';
  import { describeSetup } from '../../words/game';

  const { game, asides }: { game: Game; asides: string[] } = $props();
  const id = $props.id();
  const { cells } = $derived(timelineOf(game).position);
  /** A row stays whole when the list wraps. */
  const rows = $derived(writeMoves(game).split(/(?= \d+\.)/));
</script>

<section aria-labelledby={id}>
  <h3 {id}>{t('paste.read')} <span class="note">{describeSetup(game.rules)}</span></h3>
  <div class="board"><MiniBoard {cells} /></div>
  <p class="moves" dir="ltr">
    {#each rows as row, i (i)}<span>{row}</span>{/each}
  </p>
  <p class="visually-hidden">
    {t('paste.position', {
      south: rowOf(cells, Seat.South).join(', '),
      southStore: stored(cells, Seat.South),
      north: rowOf(cells, Seat.North).join(', '),
      northStore: stored(cells, Seat.North),
    })}
  </p>
  {#if asides.length > 0}
    <p class="note">
      {t('paste.aside')}
      {#each asides as aside, i (i)}<bdi>{aside}</bdi>{/each}
    </p>
  {/if}
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    padding: 0.6rem 0.75rem;
    border-radius: var(--radius);
    background: var(--table);
  }

  h3 {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: 0.75rem;
  }

  .board {
    justify-self: center;
    width: min(100%, 15rem);
  }

  .moves {
    font-weight: 500;
    text-align: center;
  }

  .moves span {
    display: inline-block;
    margin-inline: 0.35rem;
  }

  bdi {
    display: inline-block;
    max-width: 100%;
    margin: 2px 2px 0;
    padding-inline: 0.3rem;
    border-radius: 0.3rem;
    background: var(--raised);
    color: var(--text);
  }
</style>
