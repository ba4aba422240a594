<script lang="ts">
  import { t } from 'words:menu';
  import { getServices } from '../services';
  import Icon from './Icon.svelte';
  import * as icons from './icons';

  const { installer } = getServices();
</script>

{#if installer.way === 'button'}
  <button class="button" onclick={() => installer.install()}>
    <Icon path={icons.download} />
    {t('install.button')}
  </button>
{:else}
  <p class="note">{t(`install.${installer.way}`)}</p>
{/if}
