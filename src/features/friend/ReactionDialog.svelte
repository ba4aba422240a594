<script lang="ts">
  import { t } from 'words:friend';
  import Dialog from '../../app/controls/Dialog.svelte';
  import Icon from '../../app/controls/Icon.svelte';
  import Toggle from '../../app/controls/Toggle.svelte';
  import { getServices } from '../../app/services';
  import { REACTIONS, type Reaction } from '../../game/live-message';
  import { REACTION_ICONS } from './reactions';

  const { onchoose, onclose }: { onchoose: (word: Reaction) => void; onclose: () => void } =
    $props();
  const { preferences } = getServices();
</script>

<Dialog title={t('react')} {onclose}>
  <div>
    {#each REACTIONS as word (word)}
      <button class="button" onclick={() => [onchoose(word), onclose()]}>
        <Icon path={REACTION_ICONS[word]} />{t(`reaction.${word}`)}
      </button>
    {/each}
  </div>
  <Toggle
    label={t('reactions.shown')}
    checked={preferences.values.reactions}
    onchange={(reactions) => preferences.change({ reactions })}
  />
</Dialog>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  button {
    --icon: 24px;
    flex: 1 1 8rem;
    padding-inline: 0.4rem;
  }
</style>
