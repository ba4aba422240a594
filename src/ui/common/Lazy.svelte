<script lang="ts" generics="Props extends Record<string, unknown>">
  import { untrack, type Component } from 'svelte';

  const { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: Props } =
    $props();
  const loading = untrack(() => load());
</script>

{#await loading then { default: Loaded }}
  <Loaded {...props} />
{:catch}
  <div class="page">
    <p role="alert">This part of Kalah could not be loaded. Check the connection, then reload.</p>
    <button class="button primary" onclick={() => location.reload()}>Reload</button>
  </div>
{/await}
