<script lang="ts">
  import { t } from 'words:core';
  import Icon from '../../app/controls/Icon.svelte';
  import * as icons from '../../app/controls/icons';
  import { addressOf } from '../../app/router.svelte';
  import { getServices } from '../../app/services';
  import Emblem from '../../board/Emblem.svelte';
  import { gameFrom } from '../../game/setup';
  import { describeEngineFault, describeSetup, isEngineOff } from '../../words/game';
  import { getGameInPlay } from './game-store.svelte';

  const { onmore }: { onmore: (dialog: 'new' | 'invite') => void } = $props();
  const { preferences, random, notices } = getServices();
  const game = getGameInPlay();
  const { newGame } = $derived(preferences.values);
  const { rules, level } = $derived(newGame);

  function start(opponent: 'person' | 'computer') {
    if (opponent === 'computer' && isEngineOff())
      return notices.pop(describeEngineFault(), { problem: true });
    game.start(gameFrom({ ...newGame, opponent, bestOf: null }, random));
    void preferences.change({ newGame: { ...newGame, opponent } }, { quiet: true });
  }
</script>

<div class="choices">
  <button class="button" onclick={() => start('person')}>
    <span class="picture"><Emblem name="sun" /><Emblem name="moon" /></span>
    <span><b>{t('welcome.together')}</b> {t('welcome.together.line')}</span>
  </button>
  <button class="button" onclick={() => start('computer')}>
    <span class="picture"><Emblem name={level} /></span>
    <span><b>{t('welcome.computer')}</b> {t('level.name', { level })}</span>
  </button>
  <a class="button" href={addressOf({ screen: 'learn', lesson: 'sowing' })}>
    <span class="picture book"><Icon path={icons.learn} /></span>
    <span><b>{t('screen.learn')}</b> {t('welcome.learn.line')}</span>
  </a>
</div>
<div class="more">
  <p class="note">{describeSetup(rules)}</p>
  <button class="button small quiet" onclick={() => onmore('new')}>{t('welcome.change')}</button>
  <button class="button small quiet" onclick={() => onmore('invite')}>{t('welcome.invite')}</button>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: clamp(4px, 1.5vw, 12px);
    width: 100%;
  }

  .choices > * {
    --emblem: clamp(30px, 6vh, 56px);
    --icon: calc(var(--emblem) * 0.6);
    flex: 1 1 5.5rem;
    flex-direction: column;
    justify-content: start;
    min-width: 0;
    padding: clamp(4px, 1.3vh, 12px) 4px;
    color: var(--muted);
    font-size: 0.75rem;
    line-height: 1.2;
    text-align: center;
  }

  b {
    display: block;
    color: var(--text);
    font-size: clamp(0.8125rem, 1.8vmax, 1.1rem);
  }

  .picture {
    display: flex;
  }

  .book {
    padding: calc(var(--emblem) * 0.2);
    border-radius: 50%;
    background: var(--marker);
    color: #fff8e4;
  }

  .more {
    align-items: center;
    justify-content: center;
    gap: 0;
  }

  p {
    flex: 1 0 auto;
    max-width: 100%;
    padding-inline: 4px;
    font-size: 0.8125rem;
  }

  .more button {
    padding-inline: 0.4rem;
    color: var(--accent);
    font-size: 0.8125rem;
  }

  @media (orientation: landscape) {
    div {
      margin-inline: max(0px, 50% - 26rem);
    }

    .choices > * {
      flex-direction: row;
      justify-content: center;
      gap: 0.6rem;
      text-align: start;
    }
  }
</style>
