<script lang="ts">
  import { t } from 'words:menu';
  import { addressOf } from '../../app/router.svelte';
  import { getServices } from '../../app/services';
  import { LEVELS, mapProfiles, opponentOf } from '../../game/player';
  import { helpInWin, rematchOf } from '../../game/record';
  import { askToPersistOnce } from '../../platform/install.svelte';
  import { describeScore, type Names } from '../../words/game';
  import { getGameInPlay } from './game-store.svelte';

  const { names }: { names: Names } = $props();
  const { random } = getServices();
  const game = getGameInPlay();
  const id = $props.id();

  const { resigned, players, near, moves } = $derived(game.record);
  const { winner } = $derived(game.outcome);
  const help = $derived(helpInWin(game.record, game.outcome));
  const beaten = $derived(winner === near ? players[opponentOf(near)].level : null);
  const nextLevel = $derived(beaten && beaten < LEVELS.max ? beaten + 1 : null);

  function rematch(level: number | null) {
    const next = rematchOf(game.record, random);
    const players = mapProfiles(next.players, (each) =>
      level && each.level ? { ...each, level } : each,
    );
    game.start({ ...next, players });
  }

  askToPersistOnce();
</script>

<!-- Not a dialog: the stores stay in view, and Undo stays in reach. -->
<section class="card" aria-labelledby={id}>
  <div>
    <h2 {id} tabindex="-1" {@attach (heading) => heading.focus({ preventScroll: true })}>
      {typeof winner === 'number' ? t('result.won', { name: names[winner] }) : t('result.drawn')}
    </h2>
    <p class="score">{describeScore(game.outcome)}</p>
    {#if resigned !== null}<p class="note">{t('told.resigned', { name: names[resigned] })}</p>{/if}
    {#if help}<p class="note">{t(`result.${help}`)}</p>{/if}
  </div>
  <div class="row fill">
    {#if nextLevel}
      <button class="button primary" onclick={() => rematch(nextLevel)}>
        {t('result.next-level', { level: nextLevel })}
      </button>
    {/if}
    <button class={['button', { primary: !nextLevel }]} onclick={() => rematch(null)}>
      {t('rematch')}
    </button>
    {#if moves}
      <a class="button" href={addressOf({ screen: 'review', key: game.key })}>{t('review')}</a>
    {/if}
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
