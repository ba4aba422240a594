<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:study';
  import Dialog from '../../app/controls/Dialog.svelte';
  import RadioGroup from '../../app/controls/RadioGroup.svelte';
  import { getServices } from '../../app/services';
  import FacePicker from '../../board/FacePicker.svelte';
  import { OPPONENTS, STRONGEST, type OpponentId } from '../../game/opponents';
  import { computer } from '../../game/player';
  import { SEATS } from '../../game/position';
  import { playerAt } from '../../game/timeline';
  import { callOpponent } from '../../words/game';
  import { getGameStore } from '../play';
  import { playedOutAlone, playedOutTogether } from './positions';
  import type { Study } from './study.svelte';

  const { study, onclose }: { study: Study; onclose: () => void } = $props();
  const { people, router } = getServices();
  const store = getGameStore();
  let opponent = $state<'computer' | 'person'>('computer');
  let seat = $state(untrack(() => study.timeline.position.turn));
  let machine = $state<OpponentId>(STRONGEST);

  function start() {
    const { game, timeline } = study;
    store.start(
      opponent === 'computer'
        ? playedOutAlone(timeline, seat, people.seat(), computer(machine))
        : playedOutTogether(game, timeline, seat),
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
    <FacePicker
      legend={t('screen.opponents')}
      options={OPPONENTS.map((id) => ({ value: id, emblem: id, label: callOpponent(id) }))}
      value={machine}
      onchange={(chosen) => (machine = chosen)}
    />
  {/if}
  {#snippet footer()}
    <button class="button primary" data-initial-focus onclick={start}>{t('new-game.start')}</button>
  {/snippet}
</Dialog>
