<script lang="ts" generics="Props extends Record<string, unknown>">
  import { untrack, type Component } from 'svelte';
  import { t } from 'words:core';
  import { withWords } from '../../words/language.svelte';
  import { getServices } from '../services';

  const { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: Props } =
    $props();
  const { canReload, history } = getServices();
  let Loaded = $state.raw<Component<Props>>();
  let failed = $state(false);

  withWords(Promise.all([untrack(() => load()), import('../pages.css')])).then(
    ([module]) => (Loaded = module.default),
    () => (failed = true),
  );
</script>

{#if Loaded}
  <Loaded {...props} />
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
