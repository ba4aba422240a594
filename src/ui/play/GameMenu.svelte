<script lang="ts">
  import { playerToMove } from '../../game/timeline';
  import { other } from '../../game/position';
  import { inSentence, type Names } from '../../words/names';
  import { describeRules } from '../../words/rules';
  import Dialog from '../common/Dialog.svelte';
  import Icon from '../common/Icon.svelte';
  import InstallHelp from '../common/InstallHelp.svelte';
  import { getApp } from '../context';
  import SettingToggle from '../settings/SettingToggle.svelte';
  import PasteLink from '../share/PasteLink.svelte';
  import ShareGame from '../share/ShareGame.svelte';

  const {
    names,
    acrossTable,
    onclose,
  }: { names: Names; acrossTable: boolean; onclose: () => void } = $props();
  const { game } = getApp();

  let step = $state<'menu' | 'resign' | 'share' | 'paste'>('menu');
  const resigner = $derived(acrossTable ? playerToMove(game.timeline) : game.record.near);

  function resign() {
    game.resign(resigner);
    onclose();
  }
</script>

{#if step === 'share'}
  <ShareGame record={game.record} {onclose} />
{:else if step === 'paste'}
  <PasteLink {onclose} />
{:else if step === 'resign'}
  <Dialog title="Resign this game?" {onclose}>
    <p>
      {inSentence(names[resigner])} gives up, and {inSentence(names[other(resigner)])} wins. This cannot
      be undone.
    </p>
    {#snippet footer()}
      <button class="button" data-initial-focus onclick={onclose}>Keep playing</button>
      <button class="button primary" onclick={resign}>Resign</button>
    {/snippet}
  </Dialog>
{:else}
  <Dialog title="This game" {onclose}>
    <p class="note">{describeRules(game.record.rules)}</p>
    <div class="row fill">
      <button class="button" onclick={() => (step = 'share')}><Icon name="share" /> Share</button>
      <button class="button" onclick={() => (step = 'paste')}>
        <Icon name="link" /> Open a link
      </button>
      <button class="button" disabled={game.over} onclick={() => (step = 'resign')}>
        <Icon name="flag" /> Resign
      </button>
    </div>
    {#if acrossTable}<SettingToggle setting="faceToFace" />{/if}
    <SettingToggle setting="sound" />
    <InstallHelp />
  </Dialog>
{/if}
