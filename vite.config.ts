import { createHash } from 'node:crypto';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { svelteTesting } from '@testing-library/svelte/vite';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { catalogue } from './scripts/catalogue.ts';
import { kernel } from './scripts/compile.ts';

const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'; form-action 'none'";

/**
 * Lets the page paint before anything else has come, by moving the stylesheet to its end. Static hosts
 * send no custom headers, so the policy goes in the page too. Dev needs inline styles, and has neither.
 */
const page: Plugin = {
  name: 'page',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler(source) {
      // A chat fetches a link's picture only by its whole address, which the build must be told.
      const site = process.env.SITE_URL?.replace(/([^/])$/, '$1/') ?? '';
      const html = source
        .replace('preview.jpg', `${site}preview.jpg`)
        .replace(/\/\*.*?\*\/|<!--.*?-->/g, '')
        .replace(/\s+/g, ' ');
      const [link] = /<link rel="stylesheet".*?>/.exec(html)!;
      const [, style] = /<style>(.*?)<\/style>/s.exec(html)!;
      const hash = createHash('sha256').update(style!).digest('base64');
      const content = `${POLICY}; style-src 'self' 'sha256-${hash}'`;
      const attrs = { 'http-equiv': 'Content-Security-Policy', content };
      return {
        html: html.replace(link, '').replace('</body>', `${link}</body>`),
        tags: [{ tag: 'meta', attrs, injectTo: 'head-prepend' }],
      };
    },
  },
};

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

export default defineConfig({
  base: './',
  build: {
    // The oldest browsers that the README names.
    target: ['chrome111', 'safari16.4', 'firefox121'],
    // An inlined asset is a data: URL, which the policy blocks.
    assetsInlineLimit: 0,
    // The service worker has every part by the time it is wanted, so a list of them is dead weight.
    modulePreload: false,
    rolldownOptions: {
      optimization: { inlineConst: { mode: 'all', pass: 3 } },
      // The first load lists every stylesheet, so names are short. Some hosts hide any that starts `_`.
      output: { assetFileNames: 'assets/[hash:7][extname]', hashCharacters: 'base36' },
      // These two parts of Svelte only define functions, which only later screens call.
      treeshake: {
        moduleSideEffects: [
          { test: /svelte\/.*\/(blocks\/await|bindings\/input)\.js$/, sideEffects: false },
        ],
      },
    },
  },
  plugins: [
    svelte(),
    // Only the component tests need its clean-up, and they ask for it.
    svelteTesting({ autoCleanup: false }),
    catalogue,
    kernel,
    page,
    neverHydrates,
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: 'Kalah',
        short_name: 'Kalah',
        description: 'Mancala for two on one phone, or against the computer. Works offline.',
        categories: ['games'],
        display: 'standalone',
        launch_handler: { client_mode: 'navigate-existing' },
        share_target: {
          action: './',
          method: 'GET',
          enctype: 'application/x-www-form-urlencoded',
          params: { title: 'title', text: 'text', url: 'url' },
        },
        theme_color: '#1a2923',
        background_color: '#1a2923',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      strategies: 'injectManifest',
      srcDir: 'src/platform',
      filename: 'sw.ts',
      injectManifest: {
        globPatterns: ['**/*.{html,js,css,svg,bin,wasm}', 'icon-192.png'],
        rollupFormat: 'iife',
      },
    }),
  ],
  test: {
    testTimeout: 60_000,
    setupFiles: ['tests/support/words.ts'],
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'unit', include: ['tests/unit/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'components',
          include: ['tests/components/**/*.test.ts'],
          environment: 'jsdom',
          setupFiles: ['@testing-library/svelte/vitest', 'tests/support/jsdom.ts'],
        },
      },
    ],
    coverage: {
      include: ['src/**/*.{ts,svelte}'],
      exclude: ['src/engine/kernel/**'],
      reporter: [['text', { skipFull: true }], 'text-summary'],
      thresholds: {
        lines: 95,
        'src/{game,storage}/**': { branches: 100 },
      },
    },
  },
});
