<script lang="ts">
  import { t } from 'words:core';
  import Icon from '../app/controls/Icon.svelte';
  import * as icons from '../app/controls/icons';
  import type { Player } from '../game/player';
  import { about } from '../words/game';
  import Emblem from './Emblem.svelte';
  import type { Seating } from './table-options';

  /** The pie rule's offer, with the face of the player whose choice it is. */
  const { seating, player, onclick }: { seating: Seating; player: Player; onclick: () => void } =
    $props();
</script>

<button
  class="button primary swap"
  title={t('told.may-swap', about(seating.voice, player))}
  {onclick}
>
  <span><Emblem name={seating.emblems[player]} /><Icon path={icons.swap} /></span>
  <small>{t('swap')}</small>
</button>

<style>
  button {
    --emblem: 22px;
    --icon: 18px;
    flex-direction: column;
    gap: 2px;
  }

  span {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  small {
    width: max-content;
    max-width: 5.5rem;
    font-size: 0.75rem;
    line-height: 1;
  }
</style>
