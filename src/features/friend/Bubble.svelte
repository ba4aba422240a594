<script lang="ts">
  import { t } from 'words:friend';
  import Icon from '../../app/controls/Icon.svelte';
  import type { Reaction } from '../../game/live-message';
  import { REACTION_ICONS } from './reactions';

  /** A reaction, by the edge of whoever made it. */
  const { word, name, edge }: { word?: Reaction; name: string; edge: 'near' | 'far' } = $props();
</script>

<div class={edge} role="status">
  {#if word}
    <p>
      <span class="visually-hidden">{name}:</span>
      <Icon path={REACTION_ICONS[word]} />{t(`reaction.${word}`)}
    </p>
  {/if}
</div>

<style>
  div {
    position: absolute;
    z-index: 4;
    inset-inline: 0;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }

  .far {
    top: 2.9rem;
  }

  .near {
    bottom: 3.9rem;
  }

  p {
    --icon: 24px;
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0.35rem 0.9rem;
    border: 2px solid var(--accent);
    border-radius: 2rem;
    background: var(--surface);
    font-weight: 700;
    box-shadow: 0 4px 14px #0006;
  }
</style>
