import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

export const gzipped = (paths) =>
  [...paths].reduce((total, path) => total + gzipSync(readFileSync(`dist/${path}`)).length, 0);

/** Built scripts are named by their hashes, so one is found by what it holds. */
export function scriptWith(text) {
  const found = readdirSync('dist/assets')
    .map((name) => `assets/${name}`)
    .filter((path) => path.endsWith('.js') && readFileSync(`dist/${path}`, 'utf8').includes(text));
  if (found.length !== 1) throw new Error(`${found.length} scripts hold “${text}”.`);
  return found[0];
}

/** All that a first visit fetches, from Home through Play to a board that is ready for a move. */
export async function firstLoad(page, url) {
  const paths = new Set();
  page.on('request', (request) => paths.add(request.url().slice(url.length) || 'index.html'));
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.locator('button[data-opponent]').click();
  await page.locator('[data-state=waiting] .playable').first().waitFor();
  // A picture is asked for only when its frame is drawn.
  for (let frames = 0; frames < 3; frames++)
    await page.evaluate(() => new Promise(requestAnimationFrame));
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
