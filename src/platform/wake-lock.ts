import { on } from 'svelte/events';

/** Keeps the screen lit until the returned function is called. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | void> | undefined;
  // The browser lets go whenever the page is hidden, and may refuse on a low battery.
  const take = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => {});
  };
  take();
  const stop = on(document, 'visibilitychange', take);
  return () => {
    stop();
    void lock?.then((held) => held?.release());
  };
}
