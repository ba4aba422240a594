import type { Plugin } from 'vite';

/* Keeps what this app never uses out of its first load. A browser test holds that to its budget. */

/** No server renders this page. Saying so as a constant lets the bundler drop Svelte's code for that. */
const neverHydrates: Plugin = {
  name: 'never-hydrates',
  apply: 'build',
  transform: {
    filter: { id: /svelte\/src\/internal\/client\/dom\/hydration\.js$/ },
    handler(code) {
      if (!code.includes('let hydrating = false'))
        this.error('Svelte has changed: update this plugin.');
      return code
        .replace(/let (hydrating\w*) = false/g, 'const $1 = false')
        .replace(/hydrating\w* = value;/g, '');
    },
  },
};

/** Vite's own helper also preloads scripts and handles nonces. Here a part only needs its styles. */
const stylesOnDemand: Plugin = {
  name: 'styles-on-demand',
  apply: 'build',
  enforce: 'pre',
  load: {
    order: 'pre',
    filter: { id: /vite\/preload-helper/ },
    handler: () => `
      const sheets = {};
      const add = (href) => sheets[href] ??= new Promise((onload, onerror) => document.head.append(
        Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload, onerror })));
      export const __vitePreload = (load, files = [], base) =>
        Promise.all([load(), ...files.map((file) => add(new URL(file, base)))]).then(([part]) => part);`,
  },
};

/** Each language takes its own copy, since a shared chunk would cost the first load a round trip. */
const ownFormatters: Plugin = {
  name: 'own-formatters',
  apply: 'build',
  enforce: 'pre',
  async resolveId(source, importer) {
    if (!importer?.startsWith('\0words/') || !source.startsWith('@messageformat')) return null;
    const { id } = (await this.resolve(source))!;
    return { id: `${id}?${importer.slice(1).replace('/', '=')}`, moduleSideEffects: false };
  },
};

export const firstLoad = [neverHydrates, stylesOnDemand, ownFormatters];
