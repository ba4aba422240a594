const NAME = 'kalah:game';

/** The lock that every release takes to merge a link or an import, so that no game is added twice. */
export const MERGING = 'game';

/** This tab among the app's others. With site data blocked, each part of it works alone. */
export interface Tabs<News> {
  announce(news: News): void;
  listen(onnews: (news: News) => void): void;
  /** Runs `work` when no other of that name is running, in any tab. */
  exclusively<T>(name: string, work: () => Promise<T>): Promise<T>;
  /** The key of this tab's own game, which survives a reload. */
  ownGame(): string | null;
  rememberOwnGame(key: string): void;
}

/** Blocked site data makes these things throw at the first touch. */
function unlessBlocked<T>(touch: () => T): T | null {
  try {
    return touch();
  } catch {
    return null;
  }
}

export function browserTabs<News>(): Tabs<News> {
  const channel = unlessBlocked(() => new BroadcastChannel('kalah:news'));
  const queues = new Map<string, Promise<unknown>>();

  /** Plain HTTP has no locks and blocked site data refuses them. The queue then covers this tab. */
  async function locked<T>(name: string, work: () => Promise<T>): Promise<T> {
    let working: Promise<T> | undefined;
    await navigator.locks?.request(`kalah:${name}`, () => (working = work())).catch(() => {});
    return working ?? work();
  }

  return {
    announce: (news) => channel?.postMessage(news),
    listen: (onnews) => channel?.addEventListener('message', ({ data }) => onnews(data)),
    exclusively(name, work) {
      const done = (queues.get(name) ?? Promise.resolve()).then(() => locked(name, work));
      const last: Promise<unknown> = done
        .catch(() => {})
        .then(() => queues.get(name) === last && queues.delete(name));
      queues.set(name, last);
      return done;
    },
    ownGame: () => unlessBlocked(() => sessionStorage.getItem(NAME)),
    rememberOwnGame: (key) => void unlessBlocked(() => sessionStorage.setItem(NAME, key)),
  };
}
