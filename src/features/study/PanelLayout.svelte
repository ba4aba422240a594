<script lang="ts" module>
  /** For controls far down a panel, whose effect on the board would otherwise go unseen. */
  export const showBoard = (): void =>
    document.querySelector('[data-board]')?.scrollIntoView({ block: 'nearest' });
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    children: Snippet;
    panel: Snippet;
  }

  const { title, children, panel }: Props = $props();
</script>

<!-- A board with a panel: below it on an upright screen, and beside it on a wide one. -->
<h1 class="visually-hidden">{title}</h1>
<div class="layout">
  <div class="board">{@render children()}</div>
  <div class="panel card">{@render panel()}</div>
</div>

<style>
  .layout {
    display: contents;
  }

  .board {
    display: flex;
    flex: 1 0 auto;
    min-width: 0;
  }

  .panel {
    position: relative;
    flex: none;
    gap: 0.6rem;
    width: min(100% - 16px, 34rem);
    margin: 0 auto 8px;
    padding: 0.75rem;
  }

  @media (orientation: portrait) {
    /* Fixed, so that the board does not jump as the panel fills. */
    .board {
      flex-grow: 0;
      min-height: min(50vw + 12.5rem, 34rem, 66%);
    }
  }

  @media (orientation: landscape) {
    .layout {
      display: grid;
      flex: 1;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(min(18rem, 40vw), 30vw, 25rem);
      width: 100%;
      max-width: 96rem;
      min-height: 19rem;
      margin: 0 auto;
      padding-inline-end: clamp(8px, 2vw, 2rem);
    }

    .panel {
      display: flex;
      flex-direction: column;
      align-self: stretch;
      width: auto;
      max-height: calc(100% - 16px);
      margin: 8px 0;
      overflow-y: auto;
    }
  }
</style>
