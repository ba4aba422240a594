<script lang="ts">
  import { getApp } from '../context';
  import LibraryPage from './LibraryPage.svelte';
  import ReplayLoader from './ReplayLoader.svelte';

  const app = getApp();
  const [section = '', view] = $derived(app.route.path);
</script>

{#if ['', 'records', 'backup'].includes(section)}
  <LibraryPage {section} />
{:else}
  {#key `${section}/${view}`}
    <ReplayLoader key={section} review={view === 'review'} />
  {/key}
{/if}
