<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:study';
  import type { Study } from './study.svelte';

  /** What can be done to the move on the board. */
  const { study }: { study: Study } = $props();
  let commentingOn = $state<string>();
</script>

<div class="row">
  {#if commentingOn !== study.path}
    <button class="button small" onclick={() => (commentingOn = study.path)}>{t('comment')}</button>
  {/if}
  {#if study.canPromote}<button class="button small" onclick={() => study.promote()}>
      {t('promote')}
    </button>{/if}
  {#if study.canPrune}<button class="button small" onclick={() => study.prune()}>
      {t('prune')}
    </button>{/if}
</div>
{#if commentingOn === study.path}
  <label class="field">
    {t('comment')}
    <textarea
      rows="2"
      dir="auto"
      maxlength="2000"
      value={untrack(() => study.tree.get(study.path)!.comment)}
      oninput={(event) => study.comment(event.currentTarget.value)}
      {@attach (field) => field.focus()}></textarea>
  </label>
{/if}

<style>
  .row {
    gap: 0.3rem;
  }
</style>
