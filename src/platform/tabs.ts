const NAME = 'kalah:game';

/** Calls `onchange` when another tab may have changed storage. Gives the way to tell the others. */
export function connectTabs(onchange: () => void): () => void {
  const channel = new BroadcastChannel(NAME);
  channel.onmessage = onchange;
  // A frozen tab hears nothing, so it looks for itself on waking.
  document.addEventListener('visibilitychange', () => document.hidden || onchange());
  return () => channel.postMessage(null);
}

/** The key of this tab's own game, which survives a reload. Blocked storage throws on any touch. */
export function ownGameKey(): string | null {
  try {
    return sessionStorage.getItem(NAME);
  } catch {
    return null;
  }
}

export function rememberOwnGame(key: string): void {
  try {
    sessionStorage.setItem(NAME, key);
  } catch {
    // A reload then opens the device's last game, which is usually the same one.
  }
}

let queue: Promise<unknown> = Promise.resolve();

/** Runs `work` when no other is running. Plain HTTP has no locks, and there it covers this tab. */
export function exclusively<T>(work: () => Promise<T>): Promise<T> {
  const done = queue.then(() => globalThis.navigator?.locks?.request(NAME, work) ?? work());
  queue = done.catch(() => {});
  return done;
}
