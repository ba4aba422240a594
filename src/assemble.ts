import { t } from 'words:core';
import { GameFeed, WAITING_GAMES } from './app/game-feed.svelte';
import { Notices } from './app/notices.svelte';
import { Preferences } from './app/preferences.svelte';
import { parseRoute, Router, type Route, type RouteTo } from './app/router.svelte';
import type { Services } from './app/services';
import { GameStore } from './features/play';
import { withTimeout } from './game/clock';
import { usualFor } from './game/people';
import { personIdOf } from './game/player';
import type { Cue } from './platform/feedback';
import { MERGING } from './platform/tabs';
import { setLanguage, withWords } from './words/language.svelte';
import { Games } from './storage/games.svelte';
import { holdsOldData } from './storage/old-keys';
import { LIVE } from './storage/slots';
import { People } from './storage/people.svelte';

const START_PATIENCE_MS = 2500;

/** Everything the app needs from outside. The page passes the real things, tests their own. */
export interface Outside extends Pick<
  Services,
  'storage' | 'history' | 'tabs' | 'installer' | 'engine' | 'clock' | 'random' | 'relay'
> {
  /** The browser's, the preferred one first. */
  languages: readonly string[];
  sound(cue: Cue): void;
  vibrate(cue: Cue): void;
}

/** Wires together the stores that outlive a screen, and gives what the page's events should call. */
export function assemble({ languages, sound, vibrate, ...outside }: Outside) {
  const { storage, history, tabs, clock, random, installer } = outside;
  const notices = new Notices(clock);
  const router = new Router(history);
  const preferences = new Preferences(storage, notices, languages);
  const games = new Games({ storage, clock, random, announce: tabs.announce });
  const people = new People({
    storage,
    clock,
    random,
    announce: () => tabs.announce('people'),
    usual: usualFor(languages[0]),
  });
  const inbox = new GameFeed(games, WAITING_GAMES);
  let opening: Promise<void> | undefined;
  const services: Services = {
    ...outside,
    notices,
    router,
    preferences,
    games,
    inbox,
    people,
    cue(cue) {
      if (preferences.values.sound) sound(cue);
      if (preferences.values.vibration) vibrate(cue);
    },
    async canReload() {
      // A link that is still in the address would be opened twice.
      await opening;
      const safe = (await Promise.all([games.isSafe(), people.secure()])).every(Boolean);
      if (!safe) notices.pop(t('reload-would-lose'), { problem: true });
      return safe;
    },
  };
  const store = new GameStore(services);
  inbox.follow();
  // If storage fails, this tab goes on with the people that it has.
  const readPeople = () => people.load().catch(() => {});
  tabs.listen((news) => (news === 'people' ? readPeople() : games.hear(news)));

  let visible = true;
  function show(route: Route): void {
    router.route = route;
    store.setWatched(visible && route.screen === 'play');
  }

  async function upgradeIfDue(): Promise<void> {
    const seated = store.current?.record.players.map(personIdOf) ?? [];
    const hasStranger = seated.some((id) => id !== null && !people.find(id));
    if (!hasStranger && !(await holdsOldData(storage))) return;
    const { upgrade } = await import('./storage/upgrade');
    await tabs.exclusively(MERGING, () => upgrade(services));
  }

  async function resumeLivePlay(): Promise<void> {
    if (await storage.get(LIVE))
      (await withWords(import('./features/friend/live.svelte'))).liveOf(services, store);
  }

  /** Loads what was saved. Storage that fails or hangs never stops the app from opening. */
  async function load(): Promise<void> {
    const patiently = <T>(work: Promise<T>) => withTimeout(clock, START_PATIENCE_MS, work);
    const read = (work: Promise<unknown>) =>
      patiently(work).catch(() => void (games.trouble ??= 'unavailable'));
    await Promise.all([
      read(preferences.load())
        .then(() => setLanguage(preferences.language))
        .catch(() => setLanguage('en')),
      read(Promise.all([store.restore(), people.load()])),
    ]);
    // A very large library takes longer, and its people then appear as they are found.
    if (!games.trouble) await patiently(upgradeIfDue()).catch(() => {});
    void inbox.load();
    // Without this, a live game still catches up when it is opened.
    resumeLivePlay().catch(() => {});
    if (!installer.isSafariTab || preferences.values.warnedOfExpiry) return;
    // If this cannot be fetched, the next start tries again.
    await withWords(import('./app/expiry')).then(
      ({ warnOfExpiry }) => warnOfExpiry(services),
      () => {},
    );
  }

  /** The address is rewritten, so that Back returns to the screen that was shown. */
  function start(): void {
    const route = { screen: store.current?.over === false ? 'play' : 'home' } as const;
    router.rewrite(route);
    show(route);
  }

  /** The address is kept until the game is written, so that a reload meanwhile opens it again. */
  async function open(route: RouteTo<'open' | 'message'>): Promise<void> {
    const isWaiting = () => router.route === route;
    const opener = await withWords(import('./features/friend/open-link')).catch(() => null);
    await opener?.openLink(route, store, services, isWaiting);
    if (!isWaiting()) return;
    if (opener) router.remember({ screen: 'play' });
    else notices.post('link', { text: t('part-not-loaded'), problem: true });
    show({ screen: 'play' });
  }

  return {
    services,
    store,
    load,

    /** Follows a change of address. */
    async visit(): Promise<void> {
      const route = parseRoute(history.hash());
      notices.toast = null;
      notices.dismiss('link');
      if (route.screen === 'start') return start();
      show(route);
      if (route.screen === 'open' || route.screen === 'message') await (opening = open(route));
    },

    setVisible(isVisible: boolean): void {
      visible = isVisible;
      if (visible) void Promise.all([games.wake(), readPeople()]);
      show(router.route);
    },

    /** Writes what is waiting, and reads what could not be read at the start. */
    async retryStorage(): Promise<void> {
      await Promise.all([people.secure(), readPeople()]);
      if ((await games.secure()) && !store.current) await load();
    },
  };
}

export type App = ReturnType<typeof assemble>;
