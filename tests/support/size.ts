import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

export const gzipped = (paths) =>
  [...paths].reduce((total, path) => total + gzipSync(readFileSync(`dist/${path}`)).length, 0);

/** All that a first visit fetches, up to a board that has taken a move. */
export async function firstLoad(page, url) {
  const paths = new Set();
  page.on('request', (request) => paths.add(request.url().slice(url.length) || 'index.html'));
  await page.goto(url);
  await page.locator('.choices button').first().click();
  await page.locator('[data-state=waiting] [data-cell="0"]').click();
  await page.locator('[data-cell="0"][data-count="0"]').waitFor();
  return [...paths];
}

/** Gzipped bytes of the service worker and all that it caches. */
export function offlineBytes() {
  const cached = [...readFileSync('dist/sw.js', 'utf8').matchAll(/"url":"([^"]+)"/g)].map(
    ([, path]) => path,
  );
  if (!cached.includes('index.html')) throw new Error('The list of cached files was not found.');
  return gzipped(new Set(['sw.js', ...cached]));
}
