<script lang="ts">
  import { rematchOf } from '../../game/record';
  import { describeScore, describeWinner } from '../../words/moves';
  import { inSentence, type Names } from '../../words/names';
  import { getApp } from '../context';

  const { names }: { names: Names } = $props();
  const { game, services } = getApp();
  const { resigned } = $derived(game.record);
  const id = $props.id();
</script>

<!-- Not a dialog: the stores stay in view, and Undo stays in reach. -->
<section class="card" aria-labelledby={id}>
  <div>
    <h2 {id} tabindex="-1" {@attach (heading) => heading.focus({ preventScroll: true })}>
      {describeWinner(game.outcome, names)}
    </h2>
    <p class="score">{describeScore(game.outcome)}</p>
    {#if resigned !== null}<p class="note">{inSentence(names[resigned])} resigned.</p>{/if}
  </div>
  <div class="row fill">
    <button
      class="button primary"
      onclick={() => game.startGame(rematchOf(game.record, services.random))}
    >
      Rematch
    </button>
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
