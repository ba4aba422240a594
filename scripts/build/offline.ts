import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { VitePWA } from 'vite-plugin-pwa';
import { manifest } from './manifest.ts';

const integrityOf = (path: string) =>
  `sha256-${createHash('sha256').update(readFileSync(path)).digest('base64')}`;

/** Builds the service worker, and gives it every file that the app needs with that file's digest. */
export const offline = VitePWA({
  injectRegister: false,
  includeManifestIcons: false,
  manifest,
  strategies: 'injectManifest',
  srcDir: 'src/platform',
  filename: 'sw.ts',
  injectManifest: {
    globPatterns: ['**/*.{html,js,css,svg,bin,wasm,webmanifest}', 'icon-192.png'],
    rollupFormat: 'iife',
  },
  integration: {
    beforeBuildServiceWorker({ injectManifest, outDir }) {
      // The plugin would list the web manifest a second time, with no digest.
      injectManifest.additionalManifestEntries = [];
      injectManifest.manifestTransforms = [
        (files) => ({
          manifest: files.map((file) => ({
            ...file,
            revision: null,
            integrity: integrityOf(resolve(outDir, file.url)),
          })),
        }),
      ];
    },
  },
});
