<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:study';
  import Dialog from '../../app/controls/Dialog.svelte';
  import Lazy from '../../app/controls/Lazy.svelte';
  import RadioGroup from '../../app/controls/RadioGroup.svelte';
  import { getServices } from '../../app/services';
  import { LEVELS } from '../../game/player';
  import { SEATS } from '../../game/position';
  import { pairOf } from '../../game/setup';
  import { playerAt } from '../../game/timeline';
  import { getGameInPlay, loadOpponents } from '../play';
  import { playedOut } from './positions';
  import type { Study } from './study.svelte';

  const { study, onclose }: { study: Study; onclose: () => void } = $props();
  const { preferences, router } = getServices();
  const game = getGameInPlay();
  let opponent = $state<'computer' | 'person'>('computer');
  let seat = $state(untrack(() => study.timeline.position.turn));
  let level = $state<number>(LEVELS.max);

  function start() {
    const { names } = preferences.values.newGame;
    game.start(
      playedOut(study.timeline, seat, ...pairOf(names, opponent === 'computer' ? level : null)),
    );
    router.go({ screen: 'play' });
  }
</script>

<Dialog title={t('play-out.title')} {onclose}>
  <RadioGroup
    legend={t('play-out.against')}
    options={(['computer', 'person'] as const).map((each) => [each, t(`play-out.${each}`)])}
    value={opponent}
    onchange={(chosen) => (opponent = chosen)}
  />
  <RadioGroup
    legend={t(opponent === 'computer' ? 'play-out.side' : 'play-out.near')}
    options={SEATS.map((each) => [each, study.voice.names[playerAt(study.timeline, each)]])}
    value={seat}
    onchange={(chosen) => (seat = chosen)}
  />
  {#if opponent === 'computer'}
    <Lazy load={loadOpponents}>
      {#snippet children(Opponents)}<Opponents
          {level}
          onchange={(chosen: number) => (level = chosen)}
        />{/snippet}
    </Lazy>
  {/if}
  {#snippet footer()}
    <button class="button primary" data-initial-focus onclick={start}>{t('new-game.start')}</button>
  {/snippet}
</Dialog>
