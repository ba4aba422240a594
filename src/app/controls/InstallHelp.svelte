<script lang="ts">
  import { t } from 'words:menu';
  import { wayToInstall } from '../../platform/install-way';
  import { getServices } from '../services';
  import Icon from './Icon.svelte';
  import * as icons from './icons';

  const { installer } = getServices();
  const way = $derived(wayToInstall(installer));
</script>

{#if way === 'button'}
  <button class="button" onclick={() => installer.install()}>
    <Icon path={icons.download} />
    {t('install.button')}
  </button>
{:else}
  <p class="note">{t(`install.${way}`)}</p>
{/if}
