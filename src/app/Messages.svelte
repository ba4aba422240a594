<script lang="ts">
  import { t } from 'words:core';
  import Lazy from './controls/Lazy.svelte';
  import { getServices } from './services';

  const { onretry }: { onretry: () => void } = $props();
  const { notices, games } = getServices();
</script>

<aside aria-label={t('messages')}>
  {#if games.trouble || Object.keys(notices.banners).length > 0}
    <Lazy
      load={() => import('./Banners.svelte')}
      failure={games.trouble && t('not-saved', { trouble: games.trouble })}
    >
      {#snippet children(Banners)}<Banners {onretry} />{/snippet}
    </Lazy>
  {/if}
  <div aria-live="polite">
    {#if notices.toast}
      {#key notices.toast}
        <p
          class="toast"
          style:rotate={notices.toast.upsideDown ? '180deg' : null}
          role={notices.toast.problem ? 'alert' : undefined}
        >
          {notices.toast.text}
        </p>
      {/key}
    {/if}
  </div>
</aside>

<style>
  aside {
    width: min(100% - 16px, 46rem);
    margin: 0 auto;
  }

  .toast {
    position: fixed;
    z-index: 10;
    inset: calc(env(safe-area-inset-top) + 3.25rem) 1rem auto;
    width: fit-content;
    margin: auto;
    padding: 0.6rem 1.1rem;
    border: 1px solid transparent;
    border-radius: 1.3rem;
    background: var(--text);
    color: var(--table);
    font-weight: 500;
    box-shadow: 0 6px 24px #0006;
    overflow-wrap: anywhere;
    pointer-events: none;
    animation: arrive 0.15s ease-out;
  }

  @keyframes arrive {
    from {
      translate: 0 -0.5rem;
    }
  }
</style>
