<script lang="ts">
  import { tick } from 'svelte';
  import { t } from 'words:faults';
  import Icon from './controls/Icon.svelte';
  import * as icons from './controls/icons';
  import type { Notice, Topic } from './notices.svelte';
  import { getServices } from './services';

  const { onretry }: { onretry: () => void } = $props();
  const { notices, games } = getServices();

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
    <p role={problem ? 'alert' : 'status'}>{typeof text === 'string' ? text : t(text)}</p>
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

{#if games.trouble}
  {@render banner({
    text: t('not-saved', { trouble: games.trouble }),
    problem: true,
    action: { label: t('retry'), run: onretry },
  })}
{/if}
{#each Object.entries(notices.banners) as [topic, notice] (topic)}
  {@render banner(notice, () => notices.dismiss(topic as Topic))}
{/each}

<style>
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
</style>
