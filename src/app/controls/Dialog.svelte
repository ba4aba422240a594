<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from 'words:common';
  import { getServices } from '../services';
  import Icon from './Icon.svelte';
  import * as icons from './icons';

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
    /** Stays in view below the scrolling content. */
    footer?: Snippet;
  }

  const { title, onclose, children, footer }: Props = $props();
  const id = $props.id();
  const { history } = getServices();
  let pressedOutside = false;

  function open(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-initial-focus]')?.focus();
    const releaseBack = history.catchBack(() => onclose());
    return () => {
      releaseBack();
      // The browser gives focus back when a dialog closes, but not when it is removed.
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }

  /** Its contents fill the dialog, so only the backdrop is the dialog itself. */
  const isOutside = ({ target, currentTarget }: Event) => target === currentTarget;
</script>

<dialog
  aria-labelledby={id}
  {onclose}
  onpointerdown={(event) => (pressedOutside = isOutside(event))}
  onclick={(event) => pressedOutside && isOutside(event) && onclose()}
  {@attach open}
>
  <div class="head">
    <h2 {id}>{title}</h2>
    <button class="button quiet" aria-label={t('close')} onclick={onclose}>
      <Icon path={icons.close} />
    </button>
  </div>
  <div class="body stack">{@render children()}</div>
  {#if footer}
    <div class="foot row fill">{@render footer()}</div>
  {/if}
</dialog>

<style>
  dialog {
    --gutter: min(1.25rem, 4.5vw);
    width: min(30rem, 100% - 16px);
    max-width: none;
    max-height: calc(100dvh - 16px - env(safe-area-inset-top) - env(safe-area-inset-bottom));
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 1.25rem;
    background: var(--surface);
    color: inherit;
    box-shadow: 0 20px 60px #0007;
    animation: arrive 0.16s ease-out;
  }

  dialog[open] {
    display: flex;
    flex-direction: column;
  }

  dialog::backdrop {
    background: #0a120f99;
  }

  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-top: 0.5rem;
    padding-inline: var(--gutter) 0.25rem;
  }

  .head button {
    padding-inline: 14px;
  }

  h2 {
    min-width: 0;
  }

  .body {
    position: relative;
    grid-auto-rows: max-content;
    min-height: 4rem;
    padding: 0.4rem var(--gutter) var(--gutter);
    overflow-y: auto;
  }

  .foot {
    padding: 0.75rem var(--gutter);
    border-top: 1px solid var(--raised);
  }

  @keyframes arrive {
    from {
      translate: 0 0.75rem;
    }
  }
</style>
