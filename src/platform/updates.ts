import { registerSW } from 'virtual:pwa-register';

export interface UpdateHooks {
  /** A new version is ready. Calling `accept` switches to it. */
  offer(accept: () => Promise<void>): void;
  /** Finishes any saving, and gives whether a reload would now lose nothing. */
  readyToReload(): Promise<boolean>;
}

/** Makes the app work offline, and offers each new version without ever forcing it on a game. */
export function watchForUpdates({ offer, readyToReload }: UpdateHooks): void {
  if (!('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  let controlled = serviceWorker.controller !== null;
  let accepted = false;

  const reload = async () => {
    if (await readyToReload()) location.reload();
  };

  const activate = registerSW({
    onNeedRefresh: () =>
      offer(async () => {
        accepted = await readyToReload();
        if (accepted) await activate();
      }),
    // The listener below reloads instead: this one never fires during a first visit.
    onNeedReload() {},
    // An installed app can stay open for weeks, so look again whenever it comes back.
    onRegisteredSW: (_, registration) =>
      document.addEventListener('visibilitychange', () => {
        if (!document.hidden) registration?.update().catch(() => {});
      }),
  });

  serviceWorker.addEventListener('controllerchange', () => {
    const isUpdate = controlled;
    controlled = true;
    if (accepted) return void reload();
    if (!isUpdate) return;
    // Another tab updated, and this one's files are gone: reload at the next change of screen.
    offer(reload);
    addEventListener('hashchange', reload);
  });
}
