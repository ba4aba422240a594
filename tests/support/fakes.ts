import { assemble } from '../../src/assemble';
import { seededRandom } from '../../src/game/random';
import { localEngine } from './engine';
import { memoryStorage } from './memory-storage';

/** Lets every promise that is ready run. */
export const settle = () => new Promise((resolve) => setTimeout(resolve));

/** A clock that moves only when a test says so. */
export function manualClock() {
  let now = Date.UTC(2026, 0, 1);
  const timers = new Set();
  return {
    timers,
    set: (time) => (now = time),
    now: () => now,
    after(ms, action) {
      // A pause of no length only lets other work through.
      if (ms === 0) return void setTimeout(action);
      const timer = { due: now + ms, action };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    /** Moves on at once, with no pause between the timers that fall due. */
    jump(ms) {
      now += ms;
      for (const timer of [...timers]) if (timer.due <= now && timers.delete(timer)) timer.action();
    },
    async advance(ms) {
      const end = now + ms;
      for (;;) {
        await settle();
        const [next] = [...timers].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due);
        if (!next) break;
        timers.delete(next);
        now = next.due;
        next.action();
      }
      now = end;
    },
  };
}

/** Memory storage that fails while `fault` is set, and stalls between `hold()` and `release()`. */
export function faultyStorage(inner = memoryStorage()) {
  let gate = Promise.resolve();
  const storage = {
    inner,
    fault: null,
    release() {},
    hold() {
      gate = new Promise((resolve) => (storage.release = resolve));
    },
  };
  for (const method of Object.keys(inner)) {
    storage[method] = async (...args) => {
      await gate;
      const readsStillWork = storage.fault === 'QuotaExceededError' && method !== 'update';
      if (storage.fault && !readsStillWork) throw new DOMException('planted', storage.fault);
      return inner[method](...args);
    };
  }
  return storage;
}

function oneAtATime() {
  const queues = {};
  return (name, work) => {
    const done = Promise.resolve(queues[name]).then(work);
    queues[name] = done.catch(() => {});
    return done;
  };
}

/** What the tabs of one browser share. A tab hears the others unless it is `asleep`. */
function testBrowser() {
  const listeners = new Map();
  const exclusively = oneAtATime();
  return function openTab(ownGame = null) {
    const tab = {
      asleep: false,
      openTab,
      exclusively,
      listen: (listener) => listeners.set(tab, listener),
      announce(news) {
        for (const [other, listener] of listeners) {
          if (other !== tab && !other.asleep) queueMicrotask(() => listener(structuredClone(news)));
        }
      },
      ownGame: () => ownGame,
      rememberOwnGame: (key) => (ownGame = key),
    };
    return tab;
  };
}

function addressBar() {
  let hash = '';
  return { hash: () => hash, rewrite: (to) => (hash = to) };
}

/** Stands for the game on the board, whichever that is by the time that a test asks. */
const whicheverIsInPlay = (store) =>
  new Proxy(
    {},
    {
      get(_, name) {
        const value = store.current?.[name];
        return typeof value === 'function' ? value.bind(store.current) : value;
      },
    },
  );

let seed = 0;

/** The whole app but its screens, without motion, in a browser of its own. */
export function testApp(overrides = {}) {
  const heard = [];
  const outside = {
    storage: faultyStorage(),
    engine: localEngine,
    clock: manualClock(),
    random: seededRandom(++seed),
    tabs: overrides.tabs ?? testBrowser()(),
    history: addressBar(),
    installer: {},
    languages: [],
    relay: '',
    sound: (cue) => heard.push(cue),
    vibrate() {},
    ...overrides,
  };
  const app = assemble(outside);
  app.services.preferences.systemReducesMotion = true;
  function visit(hash) {
    outside.history.rewrite(hash);
    return app.visit();
  }
  return {
    ...outside,
    ...app.services,
    app,
    store: app.store,
    game: whicheverIsInPlay(app.store),
    heard,
    visit,
  };
}

/** The app after it has opened each of these links. */
export async function afterLinks(...queries) {
  const tab = testApp();
  for (const query of queries) await tab.visit(`#/open?${query}`);
  return tab;
}

/** A further tab of the same browser, whose storage fails and stalls by itself. */
export async function otherTab({ storage, tabs }, overrides = {}) {
  const tab = testApp({
    storage: faultyStorage(storage.inner),
    tabs: tabs.openTab(),
    ...overrides,
  });
  await tab.app.load();
  return tab;
}

export const storedMoves = async ({ storage }) =>
  (await storage.inner.entries('game:')).flatMap(([, { record }]) => record?.moves ?? []).sort();

export const put = (storage, key, value) => storage.update([], () => [[key, value]]);
