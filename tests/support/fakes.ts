import { seededRandom } from '../../src/game/random';
import { exclusively } from '../../src/platform/tabs';
import { App } from '../../src/state/app.svelte';
import { memoryStorage } from '../../src/storage/memory';
import { localEngine } from './engine';

/** Lets every promise that is ready run. */
export const settle = () => new Promise((resolve) => setTimeout(resolve));

/** A clock that moves only when a test says so. */
export function manualClock() {
  let now = Date.UTC(2026, 0, 1);
  const timers = new Set();
  return {
    timers,
    now: () => now,
    after(ms, action) {
      // A pause of no length only lets other work through.
      if (ms === 0) return void setTimeout(action);
      const timer = { due: now + ms, action };
      timers.add(timer);
      return () => timers.delete(timer);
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

let seed = 0;

/** The whole app but its screens, without motion. */
export function testApp(overrides = {}) {
  const heard = [];
  const services = {
    storage: faultyStorage(),
    engine: localEngine,
    clock: manualClock(),
    random: seededRandom(++seed),
    sound: (cue) => heard.push(cue),
    vibrate() {},
    broadcast() {},
    exclusively,
    replaceHash() {},
    ...overrides,
  };
  const app = new App(services);
  app.preferences.systemReducesMotion = true;
  return { app, game: app.game, heard, ...services };
}
