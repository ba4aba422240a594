import { on } from 'svelte/events';

/** Keeps the screen lit until the returned function is called. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | void> | undefined;
  const forget = () => void (lock = undefined);
  // The browser lets go whenever the page is hidden, and WebKit grants it only to a gesture.
  const take = () => {
    if (document.hidden) return;
    lock ??= navigator.wakeLock
      ?.request('screen')
      .then((held) => Object.assign(held, { onrelease: forget }), forget);
  };
  take();
  const stops = ['visibilitychange', 'click'].map((type) => on(document, type, take));
  return () => {
    for (const stop of stops) stop();
    void lock?.then((held) => held?.release());
  };
}

const DOUBLE_TAP = { ms: 450, pixels: 24 };

/**
 * A capturing click listener. It drops the second half of a double tap if that would land on
 * something else than the first did: on whatever the first brought up, or moved into its place.
 */
export function doubleTapGuard(): (event: MouseEvent) => void {
  let last: { control: Element; x: number; y: number; at: number } | undefined;
  return (event) => {
    // `detail` is 0 for a click made by a key, a screen reader or a script.
    if (event.detail === 0) return;
    const { clientX: x, clientY: y, timeStamp: at } = event;
    const target = event.target as Element;
    const control = target.closest('label') ?? target.closest('button, a') ?? target;
    const isRepeat =
      last &&
      at - last.at < DOUBLE_TAP.ms &&
      Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.pixels;
    if (!isRepeat || control === last!.control) return void (last = { control, x, y, at });
    event.preventDefault();
    event.stopImmediatePropagation();
  };
}

const TEXT_FIELDS =
  'textarea, select, input:not([type=radio], [type=checkbox], [type=range], [type=file])';

/** Whether a key press is free to act as a shortcut for the screen. */
export function isShortcut(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return false;
  if (event.target instanceof Element && event.target.matches(TEXT_FIELDS)) return false;
  return !document.querySelector('dialog[open]');
}
