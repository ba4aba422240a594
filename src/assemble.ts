import { t } from 'words:core';
import { ExpiryWarning } from './app/expiry';
import { Inbox } from './app/inbox.svelte';
import { Notices } from './app/notices.svelte';
import { Preferences } from './app/preferences.svelte';
import { parseRoute, Router, type Route, type RouteTo } from './app/router.svelte';
import type { Services } from './app/services';
import { GameStore, loadLinkOpener } from './features/play';
import { withTimeout } from './game/clock';
import type { Cue } from './platform/feedback';
import { MERGING } from './platform/tabs';
import { setLanguage } from './words/language.svelte';
import { carryOverDrafts } from './storage/drafts';
import { Games } from './storage/games.svelte';

const START_PATIENCE_MS = 2500;

/** Everything the app needs from outside. The page passes the real things, tests their own. */
export interface Outside extends Pick<
  Services,
  'storage' | 'history' | 'tabs' | 'installer' | 'engine' | 'clock' | 'random'
> {
  sound(cue: Cue): void;
  vibrate(cue: Cue): void;
}

/** Wires together the stores that outlive a screen, and gives what the page's events should call. */
export function assemble({ sound, vibrate, ...outside }: Outside) {
  const { storage, history, tabs, clock, random } = outside;
  const notices = new Notices(clock);
  const router = new Router(history);
  const preferences = new Preferences(storage, notices);
  const games = new Games({ storage, clock, random, announce: tabs.announce });
  let opening: Promise<void> | undefined;
  const services: Services = {
    ...outside,
    notices,
    router,
    preferences,
    games,
    inbox: new Inbox(games),
    cue(cue) {
      if (preferences.values.sound) sound(cue);
      if (preferences.values.vibration) vibrate(cue);
    },
    async canReload() {
      // A link that is still in the address would be opened twice.
      await opening;
      const safe = await games.isSafe();
      if (!safe) notices.pop(t('reload-would-lose'), { problem: true });
      return safe;
    },
  };
  const game = new GameStore(services);
  const expiry = new ExpiryWarning(services);
  tabs.listen((news) => games.hear(news));

  let visible = true;
  function show(route: Route): void {
    router.route = route;
    game.setWatched(visible && route.screen === 'play');
  }

  // If storage fails, the drafts stay where they are for the next start.
  const carryOver = () => carryOverDrafts(storage, games).catch(() => {});

  /** Loads what was saved. Storage that fails or hangs never stops the app from opening. */
  async function load(): Promise<void> {
    const patiently = (work: Promise<void>) =>
      withTimeout(clock, START_PATIENCE_MS, work).catch(() => (games.trouble = 'unavailable'));
    await Promise.all([
      patiently(preferences.load())
        .then(() => setLanguage(preferences.language))
        .catch(() => setLanguage('en')),
      patiently(game.restore().then(() => tabs.exclusively(MERGING, carryOver))),
    ]);
    void services.inbox.load();
    if (game.record.moves) void expiry.give();
  }

  /** The address is kept until the game is written, so that a reload meanwhile opens it again. */
  async function open(route: RouteTo<'open' | 'message'>): Promise<void> {
    const isWaiting = () => router.route === route;
    const opener = await loadLinkOpener().catch(() => null);
    await opener?.openLink(route, game, services, isWaiting);
    if (!isWaiting()) return;
    if (opener) router.remember({ screen: 'play' });
    else notices.post('link', { text: t('part-not-loaded'), problem: true });
    show({ screen: 'play' });
  }

  return {
    services,
    game,
    load,

    /** Follows a change of address. */
    async visit(): Promise<void> {
      const route = parseRoute(history.hash());
      notices.toast = null;
      notices.dismiss('link');
      show(route);
      if (route.screen === 'open' || route.screen === 'message') await (opening = open(route));
    },

    setVisible(isVisible: boolean): void {
      visible = isVisible;
      if (visible) void games.wake();
      show(router.route);
    },

    /** Writes what is waiting, and reads what could not be read at the start. */
    async retryStorage(): Promise<void> {
      if ((await games.secure()) && game.blank) await load();
    },
  };
}

export type App = ReturnType<typeof assemble>;
