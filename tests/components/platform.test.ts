import 'fake-indexeddb/auto';
import { fireEvent } from '@testing-library/svelte';
import { registerSW } from 'virtual:pwa-register';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Installer } from '../../src/platform/installer.svelte';
import { copyFrom, share } from '../../src/platform/share';
import { playSound } from '../../src/platform/sound';
import { connectTabs, ownGameKey, rememberOwnGame } from '../../src/platform/tabs';
import { watchForUpdates } from '../../src/platform/updates';
import { vibrate } from '../../src/platform/vibration';
import { keepAwake } from '../../src/platform/wake-lock';
import { settle } from '../support/fakes';

vi.mock('virtual:pwa-register', () => ({ registerSW: vi.fn() }));

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const withNavigator = (parts) =>
  vi.stubGlobal('navigator', { userAgent: '', userActivation: { hasBeenActive: true }, ...parts });
const becomeVisible = () => fireEvent(document, new Event('visibilitychange'));

describe('installing', () => {
  test.each([
    [false, {}, 'needs-https'],
    [true, {}, 'menu'],
    [true, { userAgent: 'iPhone' }, 'ios'],
    [true, { userAgent: 'Macintosh', maxTouchPoints: 5 }, 'ios'],
  ])('secure %s with %j is by %s', (secure, parts, way) => {
    vi.stubGlobal('isSecureContext', secure);
    withNavigator(parts);
    expect(new Installer().way).toBe(way);
  });

  test('uses the browser’s prompt where there is one', () => {
    vi.stubGlobal('isSecureContext', true);
    const installer = new Installer();
    const prompt = vi.fn();
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
    expect(installer.way).toBe('button');
    installer.install();
    dispatchEvent(new Event('appinstalled'));
    expect([prompt.mock.calls.length, installer.way]).toEqual([1, 'installed']);
  });
});

describe('updates', () => {
  function watching({ controlled = true, saved = true } = {}) {
    const serviceWorker = Object.assign(new EventTarget(), { controller: controlled ? {} : null });
    const [activate, offer, reload] = [vi.fn(), vi.fn(), vi.fn()];
    withNavigator({ serviceWorker });
    vi.stubGlobal('location', { reload });
    registerSW.mockReturnValue(activate);
    watchForUpdates({ offer, readyToReload: async () => saved });
    const takeOver = () => (serviceWorker.dispatchEvent(new Event('controllerchange')), settle());
    return { activate, offer, reload, takeOver, hooks: registerSW.mock.lastCall[0] };
  }

  test.each([true, false])('an accepted update reloads only if all is saved: %s', async (saved) => {
    const { activate, offer, reload, takeOver, hooks } = watching({ saved });
    hooks.onNeedRefresh();
    expect(activate).not.toHaveBeenCalled();
    await offer.mock.lastCall[0]();
    await takeOver();
    expect([activate.mock.calls.length, reload.mock.calls.length]).toEqual(saved ? [1, 1] : [0, 0]);
  });

  test('the first worker taking over is no update, and a returning page looks for one', async () => {
    const { offer, takeOver, hooks } = watching({ controlled: false });
    const update = vi.fn(async () => {});
    hooks.onRegisteredSW('', { update });
    await takeOver();
    await becomeVisible();
    expect([offer.mock.calls.length, update.mock.calls.length]).toEqual([0, 1]);
  });
});

test('sound strikes notes, then lets the audio device sleep', async () => {
  const tones = [];
  const audio = { currentTime: 0, resume: vi.fn(async () => {}), suspend: vi.fn(async () => {}) };
  const level = { setValueAtTime: () => level, exponentialRampToValueAtTime() {} };
  class Part {
    gain = level;
    connect = (next) => next;
    start = () => tones.push(this);
    stop() {}
  }
  vi.stubGlobal('AudioContext', function () {
    return audio;
  });
  for (const name of ['OscillatorNode', 'GainNode']) vi.stubGlobal(name, Part);
  playSound('capture');
  await vi.waitUntil(() => tones.length);
  audio.suspend.mockClear();
  for (const tone of tones) tone.onended();
  expect([tones.length, audio.suspend.mock.calls.length]).toEqual([3, 1]);
});

test('only some cues vibrate', () => {
  withNavigator({ vibrate: vi.fn() });
  for (const cue of ['lift', 'refuse']) vibrate(cue);
  expect(navigator.vibrate.mock.calls).toEqual([[[50]]]);
});

test('the wake lock is taken again on return, and let go at the end', async () => {
  const release = vi.fn();
  withNavigator({ wakeLock: { request: vi.fn(async () => ({ release })) } });
  const stop = keepAwake();
  await becomeVisible();
  stop();
  await becomeVisible();
  await settle();
  expect([navigator.wakeLock.request.mock.calls.length, release.mock.calls.length]).toEqual([2, 1]);
});

test('a tab tells the others, remembers its own game, and copes with blocked storage', async () => {
  const heard = vi.fn();
  connectTabs(heard);
  connectTabs(() => {})();
  await vi.waitFor(() => expect(heard).toHaveBeenCalledOnce());
  rememberOwnGame('k');
  expect(ownGameKey()).toBe('k');
  vi.stubGlobal('sessionStorage', undefined);
  rememberOwnGame('other');
  expect(ownGameKey()).toBeNull();
});

test('closing the share sheet is no failure, and with no clipboard the link is left selected', async () => {
  withNavigator({ share: () => Promise.reject(new DOMException('', 'AbortError')) });
  const field = { value: 'link', select: vi.fn() };
  expect([await share('', ''), await copyFrom(field), field.select.mock.calls.length]).toEqual([
    true,
    false,
    1,
  ]);
});
