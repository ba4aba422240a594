<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:review';
  import Action from '../../app/controls/Action.svelte';
  import * as icons from '../../app/controls/icons';
  import { getServices } from '../../app/services';
  import PanelLayout from '../../board/PanelLayout.svelte';
  import { rewind } from '../../game/timeline';
  import type { SavedGame } from '../../storage/slots';
  import { getGameInPlay } from '../play';
  import MoveList from './MoveList.svelte';
  import { Replay } from './replay.svelte';
  import ReplayTable from './ReplayTable.svelte';

  const { game }: { game: SavedGame } = $props();
  const services = getServices();
  const inPlay = getGameInPlay();
  const replay = untrack(() => new Replay(services, game));
  const { steps } = replay.timeline;
  const go = (at: number) => replay.goTo(at);

  function playOn() {
    inPlay.start(replay.soFar);
    services.router.go({ screen: 'play' });
  }
</script>

<PanelLayout title={t('replay')}>
  <ReplayTable {replay} ongo={go}>
    <Action
      icon={icons.play}
      label={t('replay.play-on')}
      disabled={rewind(replay.timeline, replay.at).over}
      onclick={playOn}
    />
  </ReplayTable>
  {#snippet panel()}
    <label class="field">
      {t('replay.move', { at: replay.at, last: steps.length })}
      <input
        type="range"
        min="0"
        max={steps.length}
        value={replay.at}
        oninput={(event) => go(event.currentTarget.valueAsNumber)}
      />
    </label>
    <MoveList {steps} names={replay.names} at={replay.at} ongo={go} />
    <p class="note">{t('replay.note')}</p>
  {/snippet}
</PanelLayout>
