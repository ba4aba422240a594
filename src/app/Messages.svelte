<script lang="ts">
  import { tick } from 'svelte';
  import { t } from 'words:core';
  import Icon from './controls/Icon.svelte';
  import * as icons from './controls/icons';
  import type { Notice, Topic } from './notices.svelte';
  import { getServices } from './services';

  const { onretry }: { onretry: () => void } = $props();
  const { notices, games, people } = getServices();
  const trouble = $derived(games.trouble ?? people.trouble);

  /** A banner's button usually takes the banner away, and the focus must not go with it. */
  async function press(run: () => void) {
    run();
    await tick();
    if (document.activeElement === document.body)
      document.querySelector('main')!.focus({ preventScroll: true });
  }
</script>

{#snippet banner({ text, problem, action }: Notice, dismiss?: () => void)}
  <div class={['banner', { urgent: problem }]}>
    <p role={problem ? 'alert' : 'status'}>{text}</p>
    {#if action}
      <button class="button small primary" onclick={() => press(action.run)}>{action.label}</button>
    {/if}
    {#if dismiss}
      <button class="button small quiet" aria-label={t('dismiss')} onclick={() => press(dismiss)}>
        <Icon path={icons.close} />
      </button>
    {/if}
  </div>
{/snippet}

<aside aria-label={t('messages')}>
  {#if trouble}
    {@render banner({
      text: t(games.trouble ? 'not-saved' : 'people-not-saved', { trouble }),
      problem: true,
      action: { label: t('retry'), run: onretry },
    })}
  {/if}
  {#each Object.entries(notices.banners) as [topic, notice] (topic)}
    {@render banner(notice, () => notices.dismiss(topic as Topic))}
  {/each}
  <div aria-live="polite">
    {#if notices.toast}
      {#key notices.toast}
        <p class="toast" role={notices.toast.problem ? 'alert' : undefined}>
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

  .banner {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    margin-top: 4px;
    padding-block: 0.25rem;
    padding-inline: 0.75rem 0.4rem;
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 0.875rem;
    line-height: 1.25;
  }

  .urgent {
    border-color: var(--bad);
  }

  .banner p {
    flex: 1;
    min-width: 0;
  }

  /* Between two buttons, a long text would be a word or two wide. */
  @media (max-width: 22.5rem) {
    .banner:has(button + button) {
      flex-wrap: wrap;
      justify-content: end;
      row-gap: 0;
    }

    .banner:has(button + button) p {
      flex-basis: auto;
    }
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
