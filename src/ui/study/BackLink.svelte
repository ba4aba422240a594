<script lang="ts">
  import Icon from '../common/Icon.svelte';

  const { href, label }: { href: string; label: string } = $props();
</script>

<a class="button small quiet" {href} aria-label="Back to {label}"><Icon name="back" /> {label}</a>
