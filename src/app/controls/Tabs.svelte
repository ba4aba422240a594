<script lang="ts">
  import { addressOf, type Route } from '../router.svelte';

  const { label, tabs }: { label: string; tabs: [Route, title: string, current: boolean][] } =
    $props();
</script>

<nav aria-label={label}>
  {#each tabs as [route, title, current] (title)}
    <a href={addressOf(route)} aria-current={current ? 'page' : undefined}>{title}</a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    border-bottom: 1px solid var(--line);
  }

  a {
    flex: 1 1 auto;
    padding: 0.6rem 0.5rem;
    color: var(--muted);
    font-weight: 500;
    text-align: center;
    text-decoration: none;
  }

  a[aria-current] {
    border-bottom: 3px solid var(--accent);
    color: var(--text);
  }
</style>
