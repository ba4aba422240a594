import { tick } from 'svelte';

/** Playing a move takes its button away, so the focus goes to its list's heading, or else to the screen. */
export async function refocus(button: Element): Promise<void> {
  const heading = button.closest('details')?.querySelector('summary');
  await tick();
  if (button.isConnected) return;
  (heading?.isConnected ? heading : document.querySelector('main'))?.focus({ preventScroll: true });
}
