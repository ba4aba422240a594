import { mount } from 'svelte';
import { t } from 'words:core';
import './app/theme.css';
import './app/pages.css';
import { assemble } from './assemble';
import type { Engine } from './engine/client';
import { closeSound, findAudioDevice, openSound, playSound, vibrate } from './platform/feedback';
import { browserHistory } from './platform/history';
import { Installer } from './platform/install.svelte';
import { doubleTapGuard } from './platform/screen';
import { browserTabs } from './platform/tabs';
import { watchForUpdates } from './platform/updates';
import Shell from './Shell.svelte';
import { indexedDbStorage } from './storage/indexed-db';

let worker: Engine | undefined;

const app = assemble({
  storage: indexedDbStorage(),
  history: browserHistory(),
  tabs: browserTabs(),
  installer: new Installer(),
  engine: {
    // Nothing of the engine is fetched until it is first asked something.
    async ask(question, signal) {
      const { workerEngine } = await import('./engine/client');
      return (worker ??= workerEngine()).ask(question, signal);
    },
  },
  clock: {
    now: Date.now,
    after(ms, action) {
      const timer = setTimeout(action, ms);
      return () => clearTimeout(timer);
    },
  },
  random: Math.random,
  languages: navigator.languages,
  relay: import.meta.env.RELAY_URL,
  sound: playSound,
  vibrate,
});
const { preferences, notices, canReload } = app.services;

for (const [query, setting] of [
  ['(prefers-reduced-motion:reduce)', 'systemReducesMotion'],
  ['(prefers-contrast:more)', 'systemWantsContrast'],
] as const) {
  const media = matchMedia(query);
  preferences[setting] = media.matches;
  media.onchange = ({ matches }) => (preferences[setting] = matches);
}

addEventListener('click', doubleTapGuard(), true);
for (const gesture of ['click', 'keydown']) {
  addEventListener(gesture, () => preferences.values.sound && openSound(), true);
}

function offer(run: () => void): void {
  notices.post('update', { text: t('update-ready'), action: { label: t('update'), run } });
}

async function start(): Promise<void> {
  await app.load();
  addEventListener('hashchange', app.visit);
  document.addEventListener('visibilitychange', () => {
    app.setVisible(!document.hidden);
    if (document.hidden) closeSound();
  });
  void app.visit();
  if (document.hidden) app.setVisible(false);
  document.getElementById('first-paint')?.remove();
  mount(Shell, { target: document.body, props: { app } });
  if (preferences.values.sound) findAudioDevice();
}

void start()
  // With no words there is nothing to show, until the network is back.
  .catch(() => addEventListener('online', () => location.reload()))
  // Plain HTTP has no service workers, and blocked site data refuses them. The app then needs the network.
  .then(() =>
    import.meta.env.PROD ? watchForUpdates({ offer, canReload }).catch(() => {}) : undefined,
  );
