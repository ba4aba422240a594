<script lang="ts">
  import { t } from 'words:share';
  import { getServices } from '../../app/services';
  import { withOwnName } from '../../game/correspondence';
  import { getGameInPlay } from './game-store.svelte';

  /** The name of the person here, in a game by link. It is saved as it is typed. */
  const { compact = false }: { compact?: boolean } = $props();
  const { preferences } = getServices();
  const game = getGameInPlay();
  const id = $props.id();

  const given = game.record.players[game.record.near].name ?? '';
  const { newGame } = preferences.values;
  let problem = $state('');

  function rename(typed: string) {
    const named = withOwnName(game.record, typed);
    problem = named.ok ? '' : t(named);
    // A refused name must not leave the part of it that was typed on the way.
    const kept = named.ok ? named : withOwnName(game.record, given);
    if (kept.ok) game.amend(game, { players: kept.value });
    if (newGame.names[0] !== '') return;
    const names: [string, string] = [named.ok ? typed : '', newGame.names[1]];
    void preferences.change({ newGame: { ...newGame, names } }, { quiet: true });
  }
</script>

<div class={['field', { compact }]}>
  <label for={id} class={{ 'visually-hidden': compact }}>{t('own-name')}</label>
  <input
    {id}
    value={given}
    placeholder={t('own-name')}
    aria-invalid={problem !== ''}
    autocomplete="nickname"
    enterkeyhint="done"
    dir="auto"
    oninput={({ currentTarget }) => rename(currentTarget.value)}
    onkeydown={({ key, currentTarget }) => compact && key === 'Enter' && currentTarget.blur()}
  />
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
</div>

<style>
  .compact {
    position: relative;
    width: clamp(7rem, 22vmax, 11rem);
  }

  .compact input {
    min-height: 32px;
    padding-block: 0;
    border-color: var(--accent);
    border-radius: 1rem;
    background: var(--surface);
  }

  .compact p {
    position: absolute;
    inset-block-end: calc(100% + 6px);
    inset-inline: 0;
    padding: 0.3rem 0.5rem;
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 0.8125rem;
  }
</style>
