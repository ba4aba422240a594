<script lang="ts">
  import { mapPlayers } from '../../game/player';
  import { other } from '../../game/position';
  import { rematchOf } from '../../game/record';
  import { LEVELS } from '../../game/rules';
  import { askToPersistOnce } from '../../platform/persistence';
  import { describeScore, describeWinner } from '../../words/moves';
  import { inSentence, type Names } from '../../words/names';
  import { getApp } from '../context';

  const { names }: { names: Names } = $props();
  const { game, services } = getApp();
  const { resigned, players, near } = $derived(game.record);
  const { winner } = $derived(game.outcome);
  const helped = $derived((winner === 0 || winner === 1) && players[winner].helped);
  const beaten = $derived(winner === near ? players[other(near)].level : null);
  const nextLevel = $derived(beaten && beaten < LEVELS.max ? beaten + 1 : null);

  function rematch(level: number | null) {
    const setup = rematchOf(game.record, services.random);
    const players = mapPlayers(setup.players, (player) =>
      level && player.level ? { ...player, level } : player,
    );
    game.startGame({ ...setup, players });
  }

  const id = $props.id();

  askToPersistOnce();
</script>

<!-- Not a dialog: the stores stay in view, and Undo stays in reach. -->
<section class="card" aria-labelledby={id}>
  <div>
    <h2 {id} tabindex="-1" {@attach (heading) => heading.focus({ preventScroll: true })}>
      {describeWinner(game.outcome, names)}
    </h2>
    <p class="score">{describeScore(game.outcome)}</p>
    {#if resigned !== null}<p class="note">{inSentence(names[resigned])} resigned.</p>{/if}
    {#if helped}<p class="note">Helped: a hint or undo was used.</p>{/if}
  </div>
  <div class="row fill">
    {#if nextLevel}
      <button class="button primary" onclick={() => rematch(nextLevel)}>
        Try level {nextLevel}
      </button>
    {/if}
    <button class={['button', { primary: !nextLevel }]} onclick={() => rematch(null)}>
      Rematch
    </button>
    {#if game.record.moves}<a class="button" href="#/games/{game.key}/review">Review</a>{/if}
  </div>
</section>

<style>
  section {
    position: absolute;
    inset: 0;
    width: min(19rem, 100% - 1.5rem);
    height: fit-content;
    max-height: 100%;
    margin: auto;
    overflow-y: auto;
    gap: 0.6rem;
    border-color: var(--line);
    text-align: center;
    box-shadow: 0 12px 40px #0008;
    animation: arrive 0.3s ease-out;
  }

  h2 {
    font-size: 1.6rem;
  }

  .score {
    color: var(--accent);
    font-size: 2rem;
    font-weight: 700;
    line-height: 1.2;
  }

  @keyframes arrive {
    from {
      scale: 0.85;
    }
  }
</style>
