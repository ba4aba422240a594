import { mount } from 'svelte';
import type { Engine } from './engine/client';
import { Installer } from './platform/installer.svelte';
import { playSound, prepareSound } from './platform/sound';
import { connectTabs, exclusively, ownGameKey } from './platform/tabs';
import { watchForUpdates } from './platform/updates';
import { vibrate } from './platform/vibration';
import { App } from './state/app.svelte';
import { systemClock } from './state/clock';
import { indexedDbStorage } from './storage/indexed-db';
import Shell from './ui/Shell.svelte';
import './ui/theme.css';

let workerEngine: Engine | undefined;

/** Nothing of the engine is fetched until it is first asked something. */
const engine: Engine = {
  async ask(request, signal) {
    const { WorkerEngine } = await import('./engine/client');
    return (workerEngine ??= new WorkerEngine()).ask(request, signal);
  },
};

const installer = new Installer();
const app: App = new App({
  storage: indexedDbStorage(),
  engine,
  clock: systemClock,
  random: Math.random,
  sound: playSound,
  vibrate,
  exclusively,
  broadcast: connectTabs(() => app.refresh()),
  replaceHash(from, to) {
    if (location.hash === from) history.replaceState(null, '', to);
  },
});

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
app.preferences.systemReducesMotion = reducedMotion.matches;
reducedMotion.onchange = ({ matches }) => (app.preferences.systemReducesMotion = matches);

async function start(): Promise<void> {
  await app.start(ownGameKey());
  addEventListener('hashchange', () => app.visit(location.hash));
  void app.visit(location.hash);
  mount(Shell, { target: document.body, props: { app, installer } });
  if (app.preferences.values.sound) requestAnimationFrame(() => setTimeout(prepareSound));
  watchForUpdates({
    offer: (accept) => app.offerUpdate(accept),
    readyToReload: () => app.readyToReload(),
  });
}

void start();
