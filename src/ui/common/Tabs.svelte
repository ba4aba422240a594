<script lang="ts">
  interface Props {
    label: string;
    tabs: readonly (readonly [href: string, title: string])[];
    current: string;
  }

  const { label, tabs, current }: Props = $props();
</script>

<nav aria-label={label}>
  {#each tabs as [href, title] (href)}
    <a {href} aria-current={href === current ? 'page' : undefined}>{title}</a>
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
