import type { Installer } from './install.svelte';

/** Whether and how this browser can install the app. */
export function wayToInstall({ isInstalled, canPrompt }: Installer) {
  if (isInstalled) return 'installed';
  if (!window.isSecureContext) return 'needs-https';
  if (canPrompt) return 'button';
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const { userAgent, maxTouchPoints } = navigator;
  const ios = /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
  return ios ? 'ios' : 'menu';
}
