import { svelte } from '@sveltejs/vite-plugin-svelte';
import { svelteTesting } from '@testing-library/svelte/vite';
import { defineConfig } from 'vitest/config';
import { offline } from './scripts/build/offline.ts';
import { page } from './scripts/build/page.ts';
import { relay } from './scripts/build/relay.ts';
import { catalogue } from './scripts/catalogue.ts';
import { kernel } from './scripts/compile.ts';

const IN_PAGE = {
  include: ['tests/components/*.test.ts'],
  environment: 'jsdom',
  setupFiles: ['@testing-library/svelte/vitest', 'tests/support/jsdom.ts'],
};
/** These replace `location` or use Node's Web Crypto, and a bare jsdom context allows neither. */
const NEED_A_THREAD = 'tests/components/{platform,live,live-games}.test.ts';

export default defineConfig({
  base: './',
  build: {
    // The oldest browsers that the README names.
    target: ['chrome111', 'safari16.4', 'firefox121'],
    // An inlined asset is a data: URL, which the policy blocks.
    assetsInlineLimit: 0,
    // The service worker holds every part, so there is nothing to gain by preloading.
    modulePreload: false,
    rolldownOptions: {
      optimization: { inlineConst: { mode: 'all', pass: 3 } },
      // The first load lists every part, so names are short. Some hosts hide any that starts with `_`.
      output: {
        assetFileNames: 'assets/[hash:7][extname]',
        chunkFileNames: 'assets/[hash:7].js',
        hashCharacters: 'base36',
      },
      // These parts of Svelte only define functions, so each can come with the screen that calls it.
      treeshake: {
        moduleSideEffects: [
          { test: /svelte\/.*\/(props|dom\/(blocks|elements)\/.*)\.js$/, sideEffects: false },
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
    relay,
    page,
    offline,
  ],
  test: {
    testTimeout: 60_000,
    setupFiles: ['tests/support/words.ts'],
    maxWorkers: '100%',
    pool: 'threads',
    projects: [
      { extends: true, test: { name: 'unit', include: ['tests/unit/**/*.test.ts'] } },
      {
        extends: true,
        // A context for each file is far quicker to start than a thread.
        test: { ...IN_PAGE, name: 'components', pool: 'vmThreads', exclude: [NEED_A_THREAD] },
      },
      { extends: true, test: { ...IN_PAGE, name: 'platform', include: [NEED_A_THREAD] } },
    ],
    coverage: {
      enabled: !!process.env.COVERAGE,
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
