<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:study';
  import type { Study } from './study.svelte';

  /** What can be done to the move on the board. */
  const { study }: { study: Study } = $props();
  let commentingOn = $state<string>();
  let toggle: HTMLElement;

  /** The other buttons go when they have done their work, and the focus must not go with them. */
  function change(run: () => void) {
    run();
    toggle.focus({ preventScroll: true });
  }
</script>

<div class="row">
  <button
    bind:this={toggle}
    class="button small"
    onclick={() => (commentingOn = commentingOn === study.path ? undefined : study.path)}
  >
    {t(commentingOn === study.path ? 'done' : 'comment')}
  </button>
  {#if study.canPromote}<button class="button small" onclick={() => change(() => study.promote())}>
      {t('promote')}
    </button>{/if}
  {#if study.canPrune}<button class="button small" onclick={() => change(() => study.prune())}>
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
      onkeydown={({ key }) => key === 'Escape' && change(() => (commentingOn = undefined))}
      oninput={(event) => study.comment(event.currentTarget.value)}
      {@attach (field) => field.focus()}></textarea>
  </label>
{/if}

<style>
  .row {
    gap: 0.3rem;
  }
</style>
