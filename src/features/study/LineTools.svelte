<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from 'words:study';
  import type { Study } from './study.svelte';
  import '../../app/fields.css';

  /** What can be done to the move on the board. */
  const { study, children }: { study: Study; children: Snippet } = $props();
  let commentingOn = $state<string>();
  let toggle: HTMLElement;

  /** The other buttons go when they have done their work, and the focus must not go with them. */
  function change(run: () => void) {
    run();
    toggle.focus({ preventScroll: true });
  }

  /** What is typed keeps its outer spaces, but what another tab writes takes its place. */
  function showComment(field: HTMLTextAreaElement) {
    const { comment } = study.tree.get(study.path)!;
    if (!study.isTyping && field.value.trim() !== comment) field.value = comment;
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
  {@render children()}
</div>
{#if commentingOn === study.path}
  <label class="field">
    {t('comment')}
    <textarea
      rows="2"
      dir="auto"
      onkeydown={({ key }) => key === 'Escape' && change(() => (commentingOn = undefined))}
      oninput={(event) => study.type(event.currentTarget.value)}
      onblur={() => study.keepTyped()}
      {@attach showComment}
      {@attach (field) => field.focus()}></textarea>
  </label>
{/if}

<style>
  .row {
    gap: 0.3rem;
  }
</style>
