<script lang="ts">
  import { t } from 'words:core';
  import Icon from './controls/Icon.svelte';
  import * as icons from './controls/icons';
  import { addressOf, sectionOf } from './router.svelte';
  import { getServices } from './services';

  const { installer, router, inbox } = getServices();
  const SECTIONS = [
    ['play', icons.play],
    ['games', icons.games],
    ['analyse', icons.analyse],
    ['learn', icons.learn],
    ['settings', icons.settings],
  ] as const;
</script>

<header>
  <span class="brand">{t('app')}</span>
  {#if installer.canPrompt}
    <button class="button small install" onclick={() => installer.install()}>
      <Icon path={icons.download} />
      {t('install')}
    </button>
  {/if}
  <nav aria-label={t('screens')}>
    {#each SECTIONS as [screen, icon] (screen)}
      {const waits = $derived(screen === 'games' && inbox.games.length > 0)}
      <a
        href={addressOf({ screen })}
        title={waits ? t('waiting', { count: inbox.moves }) : undefined}
        aria-current={screen === sectionOf(router.route) ? 'page' : undefined}
      >
        <Icon path={icon} />
        {t(`screen.${screen}`)}
        {#if waits}<b aria-hidden="true">{inbox.moves || '!'}</b>{/if}
      </a>
    {/each}
  </nav>
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.75rem;
    width: 100%;
    max-width: 82rem;
    margin: 0 auto;
    container-type: inline-size;
    padding: 0.6rem clamp(8px, 3vw, 2rem) 0.2rem;
  }

  .brand {
    font: 700 1.6rem var(--serif);
  }

  nav {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    justify-content: end;
    gap: 0.25rem;
  }

  a {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-height: 42px;
    padding: 0 0.8rem;
    border-radius: var(--radius);
    color: var(--muted);
    font-weight: 500;
    text-decoration: none;
    outline-offset: -3px;
  }

  b {
    position: absolute;
    inset-block-start: 0;
    inset-inline-end: 0;
    min-width: 1.5em;
    padding-inline: 0.3em;
    border: 1px solid var(--table);
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.6875rem;
    text-align: center;
  }

  a:hover {
    color: var(--text);
  }

  a[aria-current] {
    background: var(--raised);
    color: var(--text);
  }

  @media (max-width: 50rem) {
    .install {
      display: none;
    }
  }

  @media (max-width: 44rem) {
    header {
      column-gap: 0.25rem;
      padding-block: 2px 0;
    }

    .brand {
      font-size: clamp(1.1rem, 6vw, 1.5rem);
    }

    nav {
      gap: 0;
    }

    a {
      flex-direction: column;
      gap: 0;
      min-width: 44px;
      min-height: 44px;
      padding: 0 1.2vw;
      font-size: 0.6875rem;
      --icon: 20px;
    }
  }

  /* On the smallest screens, or with large text, the tabs need every bit of the width. */
  @container (max-width: 20rem) {
    .brand {
      display: none;
    }

    a {
      flex: 1 1 auto;
    }
  }

  @media (max-height: 30rem) {
    header {
      padding-block: 2px 0;
    }

    a {
      min-height: 36px;
    }
  }

  @media (forced-colors: active) {
    a[aria-current] {
      text-decoration: underline;
    }
  }
</style>
