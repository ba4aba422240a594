/** Where the hash points: `#/screen/rest/of/path?query`. */
export interface Route {
  readonly screen: string;
  readonly path: readonly string[];
  readonly query: string;
}

export function parseRoute(hash: string): Route {
  const [, path = '', query = ''] = /^#?([^?]*)\??(.*)$/s.exec(hash)!;
  const [screen = 'play', ...rest] = path.split('/').filter(Boolean);
  return { screen, path: rest, query };
}
