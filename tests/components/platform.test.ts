import { fireEvent, screen } from '@testing-library/svelte';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { canVibrate, openSound, playSound, vibrate } from '../../src/platform/feedback';
import { wayToInstall } from '../../src/platform/install-way';
import { Installer } from '../../src/platform/install.svelte';
import { doubleTapGuard, keepAwake } from '../../src/platform/screen';
import { copyFrom, share } from '../../src/platform/share';
import { browserTabs } from '../../src/platform/tabs';
import { watchForUpdates } from '../../src/platform/updates';
import { importSettings } from '../../src/storage/settings';
import { afterLinks, settle, testApp } from '../support/fakes';
import { WHOLE_GAME } from '../support/games';
import { find, findText, openApp, press } from '../support/screen';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const withNavigator = (parts) =>
  vi.stubGlobal('navigator', { userAgent: '', userActivation: { hasBeenActive: true }, ...parts });
const MAC = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)';
const BROWSERS = {
  'Safari on an iPhone': 'Mozilla/5.0 (iPhone) Version/18.0 Mobile/15E148 Safari/604.1',
  'Chrome on an iPhone': 'Mozilla/5.0 (iPhone) CriOS/130.0 Mobile/15E148 Safari/604.1',
  'Safari on a Mac': `${MAC} Version/18.0 Safari/605.1.15`,
  'Chrome on a Mac': `${MAC} Chrome/130.0.0.0 Safari/537.36`,
  'Chrome on Android': 'Mozilla/5.0 (Linux; Android 10; K) Chrome/130.0.0.0 Mobile Safari/537.36',
  'Firefox on Android': 'Mozilla/5.0 (Android 14; Mobile; rv:130.0) Gecko/130.0 Firefox/130.0',
};
const becomeVisible = () => fireEvent(document, new Event('visibilitychange'));

describe('installing', () => {
  test.each([
    [false, {}, 'needs-https'],
    [true, {}, 'menu'],
    [true, { userAgent: 'iPhone' }, 'ios'],
    [true, { userAgent: 'Macintosh', maxTouchPoints: 5 }, 'ios'],
    [true, { userAgent: BROWSERS['Safari on a Mac'] }, 'mac'],
    [true, { userAgent: BROWSERS['Chrome on a Mac'] }, 'menu'],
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

describe('a Safari tab, whose data expires', () => {
  const WARNING = /deletes your games after seven days/;
  const inSafariTab = (overrides) => ({ installer: { isSafariTab: true }, ...overrides });
  async function isWarned({ notices }) {
    await vi.dynamicImportSettled();
    await settle();
    return 'expiry' in notices.banners;
  }

  test('is any browser on iOS and Safari on a Mac, but never the installed app', () => {
    const safariTabs = () =>
      Object.keys(BROWSERS).filter((name) => {
        withNavigator({ userAgent: BROWSERS[name] });
        return new Installer().isSafariTab;
      });
    expect(safariTabs()).toEqual(['Safari on an iPhone', 'Chrome on an iPhone', 'Safari on a Mac']);
    vi.stubGlobal('matchMedia', () => ({ matches: true }));
    expect(safariTabs()).toEqual([]);
  });

  test.each([
    ['a game that has just begun', 'moves=2', false],
    ['a finished game', WHOLE_GAME, true],
    ['a resigned game', 'moves=2&resigned=0', true],
    ['a game that a friend waits on', 'side=1&moves=2', true],
  ])('warns of %s (%s): %s', async (_, query, warns) => {
    const [safari, other] = [testApp(inSafariTab()), testApp()];
    for (const tab of [safari, other])
      await tab.app.load().then(() => tab.visit(`#/open?${query}`));
    expect([await isWarned(safari), await isWarned(other)]).toEqual([warns, false]);
  });

  test('warns a player who comes back to a game, once, whatever a backup says', async () => {
    const { storage } = await afterLinks('moves=2');
    await importSettings(storage, { warnedOfExpiry: true });
    const first = testApp(inSafariTab({ storage }));
    await first.app.load();
    expect(await isWarned(first)).toBe(true);

    const later = testApp(inSafariTab({ storage }));
    await later.app.load();
    await later.visit(`#/open?${WHOLE_GAME}`);
    expect(await isWarned(later)).toBe(false);
  });

  test('leads to a backup and to installing, and never to persistent storage', async () => {
    vi.stubGlobal('isSecureContext', true);
    vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue(BROWSERS['Safari on an iPhone']);
    navigator.storage = { persisted: async () => false };
    onTestFinished(() => delete navigator.storage);
    await openApp(`#/open?${WHOLE_GAME}`, { installer: new Installer() });
    await findText(WARNING);
    await press('Keep them');
    await find('button', 'Back up');
    await findText(/starts empty.*Add to Home Screen/);
    expect(screen.getAllByText(WARNING)).toHaveLength(1);
    expect(screen.queryByText(/persistent/i)).toBeNull();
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
  await vi.waitUntil(() => tones.length === 2);
  const [audio] = contexts;
  expect(audio.suspend).not.toHaveBeenCalled();
  await vi.waitUntil(() => audio.suspend.mock.calls.length > 0, 30_000);
  expect([contexts.length, audio.suspend.mock.calls.length]).toEqual([1, 1]);

  Object.assign(audio, { state: 'interrupted' }).onstatechange();
  openSound();
  await vi.waitUntil(() => contexts.length === 2);
  expect(audio.close).toHaveBeenCalledOnce();
});

test('vibration is offered only where it does something', () => {
  const offered = Object.keys(BROWSERS).filter((name) => {
    withNavigator({ vibrate() {}, userAgent: BROWSERS[name] });
    return canVibrate();
  });
  expect(offered).toEqual(['Chrome on Android']);
});

test('only some cues vibrate', () => {
  withNavigator({ vibrate: vi.fn(), userAgent: BROWSERS['Chrome on Android'] });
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
