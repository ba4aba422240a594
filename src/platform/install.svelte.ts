interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Whether and how this browser can install the app. */
export class Installer {
  #prompt = $state.raw<InstallPrompt | null>(null);
  #installed = $state(matchMedia('(display-mode: standalone)').matches);

  constructor() {
    addEventListener('beforeinstallprompt', (event) => (this.#prompt = event as InstallPrompt));
    addEventListener('appinstalled', () => (this.#installed = true));
  }

  get way(): 'installed' | 'needs-https' | 'button' | 'ios' | 'menu' {
    if (this.#installed) return 'installed';
    if (!window.isSecureContext) return 'needs-https';
    if (this.#prompt) return 'button';
    // An iPad calls itself a Mac, but no Mac has a touch screen.
    const { userAgent, maxTouchPoints } = navigator;
    const ios =
      /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
    return ios ? 'ios' : 'menu';
  }

  install(): void {
    void this.#prompt?.prompt();
    this.#prompt = null;
  }
}

/** Puts a count on the installed app's icon, where there is one. Nought clears it. */
export const showOnIcon = (count: number): void =>
  void navigator.setAppBadge?.(count).catch(() => {});

/** Whether the browser has promised not to clear the app's storage. Null where it cannot say. */
export const isPersistent = async (): Promise<boolean | null> =>
  (await navigator.storage?.persisted?.().catch(() => null)) ?? null;

export const askToPersist = async (): Promise<boolean | null> =>
  (await navigator.storage?.persist?.().catch(() => null)) ?? null;

let asked = false;

/** For the moment when there is first something to lose. Firefox asks the player, so once a visit. */
export function askToPersistOnce(): void {
  if (!asked) void askToPersist();
  asked = true;
}
