import type { History } from '../platform/history';

/** Every place in the app. A `query` holds a link's parameters. */
export type Route =
  | { screen: 'home' | 'people' | 'opponents' }
  /** No address of its own: the game in play if it is unfinished, and otherwise home. */
  | { screen: 'start' }
  | { screen: 'play' }
  | { screen: 'open'; query: string }
  /** Text with a link somewhere in it. */
  | { screen: 'message'; text: string }
  | { screen: 'versions'; key: string }
  | { screen: 'games'; tab?: 'records' | 'backup' }
  | { screen: 'replay'; key: string }
  /** With no `part`, the game in three moments, of which `query` may name one. A player's number stands for their second tries. */
  | { screen: 'review'; key: string; part?: string; query?: string }
  | { screen: 'analyse'; query?: string }
  | { screen: 'solve'; query?: string }
  | { screen: 'learn'; lesson?: string }
  /** `id` is a puzzle's, `today`, `mine`, or a rule or skill to practise. */
  | { screen: 'puzzles'; id?: string }
  | { screen: 'settings' };

export type RouteTo<Screen extends Route['screen']> = Extract<Route, { screen: Screen }>;

/** Any address that is not known is the start. */
export function parseRoute(hash: string): Route {
  if (/^#(%2F|\/)\w+%3F/i.test(hash)) return { screen: 'message', text: hash };
  const [, path = '', query] = /^#?([^?]*)(?:\?(.*))?$/s.exec(hash)!;
  const [screen, section, name, more] = path.split('/').filter(Boolean);
  switch (screen) {
    case 'open':
      return { screen, query: query ?? '' };
    case 'message':
      return { screen, text: [...new URLSearchParams(query).values()].join(' ') };
    case 'analyse':
    case 'solve':
      return { screen, query };
    case 'home':
    case 'people':
    case 'opponents':
    case 'play':
    case 'settings':
      return { screen };
    case 'learn':
      if (section === 'puzzles') return { screen: section, id: name };
      return { screen, lesson: section === 'lessons' ? name : undefined };
    case 'games':
      if (section === undefined || section === 'records' || section === 'backup') {
        return { screen, tab: section };
      }
      if (name === 'versions') return { screen: name, key: section };
      if (name !== 'review') return { screen: 'replay', key: section };
      return { screen: name, key: section, part: more, query };
    default:
      return { screen: 'start' };
  }
}

function pathOf(route: Route): (string | undefined)[] {
  switch (route.screen) {
    case 'games':
      return ['games', route.tab];
    case 'replay':
      return ['games', route.key];
    case 'versions':
      return ['games', route.key, 'versions'];
    case 'review':
      return ['games', route.key, 'review', route.part];
    case 'learn':
      return ['learn', route.lesson && 'lessons', route.lesson];
    case 'puzzles':
      return ['learn', 'puzzles', route.id];
    default:
      return [route.screen];
  }
}

export function addressOf(route: Route): string {
  const path = pathOf(route).filter((part) => part !== undefined);
  const query = 'query' in route && route.query !== undefined ? `?${route.query}` : '';
  return `#/${path.join('/')}${query}`;
}

/** The part of the app that a route lies in. */
export function sectionOf({ screen }: Route) {
  if (screen === 'replay' || screen === 'review' || screen === 'versions') return 'games';
  if (screen === 'open' || screen === 'message') return 'play';
  if (screen === 'start') return 'home';
  return screen === 'puzzles' ? 'learn' : screen;
}

export class Router {
  route = $state.raw<Route>({ screen: 'home' });
  readonly #history: History;

  constructor(history: History) {
    this.#history = history;
  }

  /** With `replace`, Back skips the place being left. */
  go(route: Route, { replace = false } = {}): void {
    this.#history.go(addressOf(route), replace);
  }

  /** Puts `route` in the address bar, for a reload to find, unless the player has gone elsewhere. */
  remember(route: Route): void {
    const here = sectionOf(parseRoute(this.#history.hash()));
    if (here === sectionOf(route)) this.rewrite(route);
  }

  /** Gives the screen on show another address. */
  rewrite(route: Route): void {
    this.#history.rewrite(addressOf(route));
  }
}
