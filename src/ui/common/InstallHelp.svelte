<script lang="ts">
  import { getInstaller } from '../context';
  import Icon from './Icon.svelte';

  const installer = getInstaller();

  const ADVICE = {
    installed: 'Kalah is installed, and works with no network.',
    'needs-https':
      'Installing needs HTTPS, and this address is plain HTTP. Playing and saving work as usual.',
    ios: 'To install Kalah, tap Share in Safari, then Add to Home Screen.',
    menu: 'To install Kalah, look for Install or Add to Home Screen in your browser’s menu.',
  };
</script>

{#if installer.way === 'button'}
  <button class="button" onclick={() => installer.install()}>
    <Icon name="download" /> Install Kalah
  </button>
{:else}
  <p class="note">{ADVICE[installer.way]}</p>
{/if}
