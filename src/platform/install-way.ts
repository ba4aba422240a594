import { isIos, isSafari } from './browser';
import type { Installer } from './install.svelte';

/** Whether and how this browser can install the app. */
export function wayToInstall({ isInstalled, canPrompt }: Installer) {
  if (isInstalled) return 'installed';
  if (!window.isSecureContext) return 'needs-https';
  if (canPrompt) return 'button';
  if (isIos()) return 'ios';
  return isSafari() ? 'mac' : 'menu';
}
