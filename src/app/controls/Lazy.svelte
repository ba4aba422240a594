<script lang="ts" generics="Part">
  import { untrack, type Snippet } from 'svelte';
  import { t } from 'words:core';
  import { withWords } from '../../words/language.svelte';
  import { getServices } from '../services';

  interface Props {
    load: () => Promise<{ default: Part }>;
    children: Snippet<[Part]>;
  }

  const { load, children }: Props = $props();
  const { canReload, history } = getServices();
  let loaded = $state.raw<Part>();
  let failed = $state(false);

  withWords(untrack(() => load())).then(
    (module) => (loaded = module.default),
    () => (failed = true),
  );
</script>

{#if loaded}
  {@render children(loaded)}
{:else if failed}
  <div>
    <p role="alert">{t('part-not-loaded')}</p>
    <button class="button primary" onclick={async () => (await canReload()) && history.reload()}>
      {t('reload')}
    </button>
  </div>
{/if}

<style>
  div {
    display: grid;
    justify-items: center;
    gap: 0.5rem;
    padding: 1rem;
    border-radius: var(--radius);
    background: var(--surface);
    pointer-events: auto;
  }
</style>
