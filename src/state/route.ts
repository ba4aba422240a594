/** Where the hash points: `#/screen/rest/of/path?query`. */
export interface Route {
  readonly screen: string;
  readonly path: readonly string[];
  /** Null when there is no `?` at all. */
  readonly query: string | null;
}

export function parseRoute(hash: string): Route {
  const [, path = '', query = null] = /^#?([^?]*)(?:\?(.*))?$/s.exec(hash)!;
  const [screen = 'play', ...rest] = path.split('/').filter(Boolean);
  return { screen, path: rest, query };
}
