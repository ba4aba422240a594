<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:analyse';
  import Dialog from '../../app/controls/Dialog.svelte';
  import LevelChoice from '../../app/controls/LevelChoice.svelte';
  import RadioGroup from '../../app/controls/RadioGroup.svelte';
  import { getServices } from '../../app/services';
  import { LEVELS } from '../../game/player';
  import { SEATS } from '../../game/position';
  import { playerAt } from '../../game/timeline';
  import { getGameInPlay } from '../play';
  import type { Sandbox } from './sandbox.svelte';

  const { sandbox, onclose }: { sandbox: Sandbox; onclose: () => void } = $props();
  const { preferences, router } = getServices();
  const game = getGameInPlay();
  let seat = $state(untrack(() => sandbox.timeline.position.turn));
  let level = $state<number>(LEVELS.max);

  function start() {
    game.start(sandbox.playedOut(seat, preferences.values.newGame.names[0], level));
    router.go({ screen: 'play' });
  }
</script>

<Dialog title={t('play-out.title')} {onclose}>
  <RadioGroup
    legend={t('play-out.side')}
    options={SEATS.map((each) => [each, sandbox.names[playerAt(sandbox.timeline, each)]])}
    value={seat}
    onchange={(chosen) => (seat = chosen)}
  />
  <LevelChoice bind:level />
  {#snippet footer()}
    <button class="button primary" data-initial-focus onclick={start}>{t('new-game.start')}</button>
  {/snippet}
</Dialog>
