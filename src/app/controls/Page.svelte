<script lang="ts">
  import type { Snippet } from 'svelte';
  import HomeLink from './HomeLink.svelte';

  const { title, corner, children }: { title: string; corner?: Snippet; children: Snippet } =
    $props();
</script>

<!-- A scrolling screen under its title, with the way home. -->
<div class="page">
  <div class="top">
    <HomeLink />
    <h1>{title}</h1>
    {@render corner?.()}
  </div>
  {@render children()}
</div>

<style>
  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25rem;
    margin-inline-start: max(-0.5rem, -2.5vw);
  }

  h1 {
    flex: 1 1 min-content;
    min-width: 0;
    font-size: 1.5rem;
  }
</style>
