export interface UpdateHooks {
  /** A new version is ready. Calling `accept` switches to it. */
  offer(accept: () => Promise<void>): void;
  /** Finishes any saving, and gives whether a reload would now lose nothing. */
  canReload(): Promise<boolean>;
}

/** Makes the app work offline, and offers each new version without ever forcing it on a game. */
export async function watchForUpdates({ offer, canReload }: UpdateHooks): Promise<void> {
  const { serviceWorker } = navigator;
  let registration: ServiceWorkerRegistration | undefined;
  let controlled = serviceWorker.controller !== null;
  let accepted = false;
  let replaced = false;

  const reload = async () => void ((await canReload()) && location.reload());
  serviceWorker.addEventListener('controllerchange', () => {
    replaced = controlled;
    controlled = true;
    if (accepted) return void reload();
    if (!replaced) return;
    // Another tab took the update. This one plays on with its old files until its screen changes.
    offer(reload);
    addEventListener('hashchange', reload);
  });

  async function accept() {
    if (!registration?.waiting) return reload();
    accepted = await canReload();
    // Every release's page sends these very words to the next release's worker.
    if (accepted) registration.waiting?.postMessage({ type: 'SKIP_WAITING' });
  }
  const offerAny = () => {
    if (replaced || (registration?.waiting && registration.active)) offer(accept);
  };
  const followDownload = () => registration?.installing?.addEventListener('statechange', offerAny);
  // A tab that was replaced must not invite the new worker to drop its files.
  const mendCache = () => replaced || registration?.active?.postMessage({ type: 'MEND' });

  async function register() {
    registration = await serviceWorker.register('sw.js');
    registration.addEventListener('updatefound', followDownload);
    followDownload();
    offerAny();
    mendCache();
  }
  function lookAgain() {
    if (document.hidden) return;
    offerAny();
    mendCache();
    // A first installation that fails leaves no registration to update.
    (registration?.active ? registration.update() : register()).catch(() => {});
  }

  // An installed app can stay open for weeks.
  document.addEventListener('visibilitychange', lookAgain);
  addEventListener('online', lookAgain);
  await register();
}
