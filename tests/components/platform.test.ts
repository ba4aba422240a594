import { fireEvent } from '@testing-library/svelte';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { openSound, playSound, vibrate } from '../../src/platform/feedback';
import { wayToInstall } from '../../src/platform/install-way';
import { Installer } from '../../src/platform/install.svelte';
import { doubleTapGuard, keepAwake } from '../../src/platform/screen';
import { copyFrom, share } from '../../src/platform/share';
import { browserTabs } from '../../src/platform/tabs';
import { watchForUpdates } from '../../src/platform/updates';
import { settle } from '../support/fakes';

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
    expect(wayToInstall(new Installer())).toBe(way);
  });

  test('uses the browser’s prompt where there is one', () => {
    vi.stubGlobal('isSecureContext', true);
    const installer = new Installer();
    const prompt = vi.fn();
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
    expect(wayToInstall(installer)).toBe('button');
    installer.install();
    dispatchEvent(new Event('appinstalled'));
    expect([prompt.mock.calls.length, wayToInstall(installer)]).toEqual([1, 'installed']);
  });
});

describe('updates', () => {
  async function watching({ controlled = true, saved = true } = {}) {
    const worker = () => Object.assign(new EventTarget(), { postMessage: vi.fn() });
    const registration = Object.assign(new EventTarget(), {
      active: worker(),
      update: vi.fn(async () => {}),
    });
    const serviceWorker = Object.assign(new EventTarget(), {
      controller: controlled ? {} : null,
      register: async () => registration,
    });
    const [offer, reload] = [vi.fn(), vi.fn()];
    withNavigator({ serviceWorker });
    vi.stubGlobal('location', { reload });
    await watchForUpdates({ offer, canReload: async () => saved });
    function download(succeeds) {
      const next = (registration.installing = worker());
      registration.dispatchEvent(new Event('updatefound'));
      Object.assign(registration, { installing: null, waiting: succeeds ? next : null });
      next.dispatchEvent(new Event('statechange'));
      return next;
    }
    const takeOver = () => (serviceWorker.dispatchEvent(new Event('controllerchange')), settle());
    return { registration, offer, reload, download, takeOver };
  }

  test.each([true, false])('an accepted update reloads only if all is saved: %s', async (saved) => {
    const { offer, reload, download, takeOver } = await watching({ saved });
    const { postMessage } = download(true);
    expect(postMessage).not.toHaveBeenCalled();
    await offer.mock.lastCall[0]();
    await takeOver();
    expect([postMessage.mock.calls.length, reload.mock.calls.length]).toEqual(
      saved ? [1, 1] : [0, 0],
    );
  });

  test('one is offered after a failed download, and again on coming back', async () => {
    const { offer, download } = await watching();
    download(false);
    expect(offer).not.toHaveBeenCalled();
    download(true);
    await becomeVisible();
    expect(offer).toHaveBeenCalledTimes(2);
  });

  test('the first worker taking over is no update, and a returning page looks for one', async () => {
    const { offer, takeOver, registration } = await watching({ controlled: false });
    await takeOver();
    await becomeVisible();
    expect([offer.mock.calls.length, registration.update.mock.calls.length]).toEqual([0, 1]);
  });
});

test('sound waits for a gesture, lets the device sleep, and starts afresh after an interruption', async () => {
  const [tones, contexts] = [[], []];
  const level = { setValueAtTime: () => level, exponentialRampToValueAtTime() {} };
  class Part {
    gain = level;
    connect = (next) => next;
    start = () => tones.push(this);
    stop() {}
  }
  vi.stubGlobal('AudioContext', function () {
    const [resume, suspend, close] = [1, 2, 3].map(() => vi.fn(async () => {}));
    contexts.push(Object.assign(this, { currentTime: 0, resume, suspend, close }));
  });
  for (const name of ['OscillatorNode', 'GainNode']) vi.stubGlobal(name, Part);
  playSound('capture');
  expect(contexts).toEqual([]);

  openSound();
  openSound();
  playSound('capture');
  await vi.waitUntil(() => tones.length === 4);
  for (const tone of tones) tone.onended?.();
  const [audio] = contexts;
  expect([contexts.length, audio.suspend.mock.calls.length]).toEqual([1, 1]);

  Object.assign(audio, { state: 'interrupted' }).onstatechange();
  openSound();
  await vi.waitUntil(() => contexts.length === 2);
  expect(audio.close).toHaveBeenCalledOnce();
});

test('only some cues vibrate', () => {
  withNavigator({ vibrate: vi.fn() });
  for (const cue of ['lift', 'refuse']) vibrate(cue);
  expect(navigator.vibrate.mock.calls).toEqual([[[50]]]);
});

test('the wake lock is asked for again on a tap and on return, and let go at the end', async () => {
  const held = { release: vi.fn() };
  const request = vi.fn(async () => held).mockRejectedValueOnce(new Error('No gesture.'));
  withNavigator({ wakeLock: { request } });
  const stop = keepAwake();
  for (const tap of [1, 2])
    await settle().then(() => fireEvent.click(document.body, { detail: tap }));
  expect(request).toHaveBeenCalledTimes(2);
  held.onrelease();
  await becomeVisible();
  stop();
  await becomeVisible();
  await settle();
  expect([request.mock.calls.length, held.release.mock.calls.length]).toEqual([3, 1]);
});

test.each([
  ['the same control', { on: 0 }, true],
  ['another that has taken its place', {}, false],
  ['another further off', { clientX: 40 }, true],
  ['another a while later', { timeStamp: 600 }, true],
  ['another by a key', { detail: 0 }, true],
])('a second tap on %s goes through: %j', (_, { on = 1, ...second }, passes) => {
  const buttons = [0, 1].map(() => document.createElement('button'));
  const [guard, stop] = [doubleTapGuard(), vi.fn()];
  const tap = {
    detail: 1,
    clientX: 0,
    clientY: 0,
    preventDefault() {},
    stopImmediatePropagation: stop,
  };
  guard({ ...tap, target: buttons[0], timeStamp: 0 });
  guard({ ...tap, target: buttons[on], timeStamp: 300, ...second });
  expect(stop.mock.calls.length === 0).toBe(passes);
});

describe('tabs', () => {
  test('one tells the others, and remembers its own game', async () => {
    const [first, second, heard] = [browserTabs(), browserTabs(), vi.fn()];
    first.listen(heard);
    second.announce({ writes: 1 });
    await vi.waitFor(() => expect(heard.mock.calls).toEqual([[{ writes: 1 }]]));
    first.rememberOwnGame('k');
    expect(first.ownGame()).toBe('k');
  });

  test('with site data blocked, work still runs, once and in turn', async () => {
    vi.stubGlobal('sessionStorage', undefined);
    vi.stubGlobal('BroadcastChannel', undefined);
    withNavigator({
      locks: { request: () => Promise.reject(new DOMException('', 'SecurityError')) },
    });
    const [tabs, order] = [browserTabs(), []];
    tabs.announce({});
    tabs.rememberOwnGame('k');
    await Promise.all([
      tabs.exclusively('a', () => settle().then(() => order.push(1))),
      tabs.exclusively('a', async () => order.push(2)),
    ]);
    expect([order, tabs.ownGame()]).toEqual([[1, 2], null]);
  });

  test('work that fails under a lock is not run again without it', async () => {
    withNavigator({ locks: { request: async (_, work) => work() } });
    const work = vi.fn(() => Promise.reject(new Error('Failed.')));
    await expect(browserTabs().exclusively('a', work)).rejects.toThrow('Failed.');
    expect(work).toHaveBeenCalledOnce();
  });
});

test('closing the share sheet is no failure, and with no clipboard the link is left selected', async () => {
  withNavigator({ share: () => Promise.reject(new DOMException('', 'AbortError')) });
  const field = { value: 'link', select: vi.fn() };
  expect([await share('', ''), await copyFrom(field), field.select.mock.calls.length]).toEqual([
    'cancelled',
    false,
    1,
  ]);
});
