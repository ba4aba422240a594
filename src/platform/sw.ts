/// <reference lib="webworker" />
import { hashText } from '../game/random';

/* The service worker. It answers only for the app's own files, and touches only its own caches. */

declare const self: ServiceWorkerGlobalScope & {
  __WB_MANIFEST: { url: string; integrity: string }[];
};

const manifest = self.__WB_MANIFEST;
const { scope } = self.registration;
const CACHE = `kalah ${scope} ${hashText(JSON.stringify(manifest))}`;

/** The page is kept under the folder's address, since some hosts redirect `index.html` to that. */
function fileAt(url: string): string {
  const { origin, pathname } = new URL(url, scope);
  return origin + pathname.replace(/index\.html$/, '');
}

/** This release's files, each with its digest. */
const FILES = new Map(manifest.map(({ url, integrity }) => [fileAt(url), integrity]));
const hasHashedName = (file: string) => file.startsWith(`${scope}assets/`);

/** The second is the name that the first release used. */
const olderCaches = async () =>
  (await caches.keys()).filter(
    (name) =>
      name !== CACHE &&
      (name.startsWith(`kalah ${scope} `) || name === `workbox-precache-v2-${scope}`),
  );

/** Fetches whatever the cache lacks. If the host has any of it from another release, none is kept. */
async function fill(): Promise<void> {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const missing = [...FILES].filter(([file]) => !held.has(file));
  // The browser's own cache may still hold a wrong answer from an earlier try.
  await cache.addAll(
    missing.map(([file, integrity]) => new Request(file, { integrity, cache: 'reload' })),
  );
}

/** Refills a cache that was cleared, and drops older ones once no other tab can be using them. */
async function mend(): Promise<void> {
  await fill();
  const [tabs, older] = await Promise.all([self.clients.matchAll(), olderCaches()]);
  const { installing, waiting } = self.registration;
  const own = tabs.filter(({ url }) => fileAt(url) === scope);
  if (own.length > 1 || installing || waiting) return;
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function respond(file: string, request: Request): Promise<Response> {
  // A tab of an earlier release still loads its own parts.
  for (const cacheName of FILES.has(file) ? [CACHE] : await olderCaches()) {
    const response = await caches.match(file, { cacheName, ignoreVary: true, ignoreSearch: true });
    if (response) return response;
  }
  return fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(fill()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
  if (event.data?.type === 'MEND') event.waitUntil(mend().catch(() => {}));
});
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const file = fileAt(request.url);
  if (request.method === 'GET' && (FILES.has(file) || hasHashedName(file))) {
    event.respondWith(respond(file, request));
  }
});
