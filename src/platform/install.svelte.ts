import { isSafari } from './browser';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** The browser's own offer to install the app. */
export class Installer {
  #prompt = $state.raw<InstallPrompt | null>(null);
  isInstalled = $state(matchMedia('(display-mode: standalone)').matches);

  constructor() {
    addEventListener('beforeinstallprompt', (event) => (this.#prompt = event as InstallPrompt));
    addEventListener('appinstalled', () => (this.isInstalled = true));
  }

  get canPrompt(): boolean {
    return this.#prompt !== null && !this.isInstalled;
  }

  /** Such a tab loses its data after seven days away, and is never granted persistent storage. */
  get isSafariTab(): boolean {
    return isSafari() && !this.isInstalled;
  }

  install(): void {
    void this.#prompt?.prompt();
    this.#prompt = null;
  }
}

/** Puts a count on the installed app's icon, where the system allows that. Nought clears it. */
export const showOnIcon = (count: number): void =>
  void navigator.setAppBadge?.(count).catch(() => {});
