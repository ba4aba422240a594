import { createHash } from 'node:crypto';
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { chromiumOptions } from '../../scripts/browsers';
import { played } from '../support/games';
import {
  boardIs,
  button,
  clearSiteData,
  fromHome,
  offlineReady,
  offlineTest as test,
  playMoves,
  shownCells,
} from '../support/page';
import { serveSite } from '../support/site';
import { offlineBytes } from '../support/size';

test('the browser finds the app installable', async ({ site }, { outputDir }) => {
  const context = await chromium.launchPersistentContext(outputDir, chromiumOptions());
  const page = await context.newPage();
  await page.goto(site.url);
  await offlineReady(page);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  const { data } = await devtools.send('Page.getAppManifest');
  await context.close();
  expect(installabilityErrors).toEqual([]);
  const { icons, screenshots, shortcuts } = JSON.parse(data);
  expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
  expect(new Set(screenshots.map((each) => each.form_factor))).toEqual(new Set(['narrow', 'wide']));
  for (const { src } of screenshots) expect(readdirSync('dist')).toContain(src);
  expect(shortcuts).not.toEqual([]);
});

test('on plain HTTP, games are saved and the app says that installing needs HTTPS', async ({
  site,
}) => {
  const args = ['--host-resolver-rules=MAP kalah.test 127.0.0.1', '--no-proxy-server'];
  const browser = await chromium.launch({ ...chromiumOptions(), args });
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  await page.goto(site.url.replace('127.0.0.1', 'kalah.test'));
  await page.getByRole('button', { name: 'Together' }).click();
  await button(page, 'Start game').click();
  await playMoves(page, '12');
  await page.reload();
  await boardIs(page, 'waiting');
  expect(await shownCells(page)).toEqual(played('moves=12').position.cells);
  await fromHome(page, 'Settings');
  await expect(page.getByText('Installing needs HTTPS')).toBeVisible();
  await browser.close();
});

test('the offline cache keeps its budget', () => {
  expect(offlineBytes()).toBeLessThanOrEqual(650_000);
});

const digestOf = (bytes) => createHash('sha256').update(bytes).digest('base64');

/** A copy of the build as a later release would be: its page is marked, and its files have new names. */
function release(folder, name) {
  const assets = readdirSync('dist/assets');
  const rename = (text) =>
    text.replace(/[\w.-]+\.(js|css|svg|bin|wasm)\b/g, (file) =>
      assets.includes(file) ? file.replace(/\.\w+$/, `${name}$&`) : file,
    );
  let worker = rename(readFileSync('dist/sw.js', 'utf8'));
  for (const file of readdirSync('dist', { recursive: true })) {
    if (statSync(`dist/${file}`).isDirectory()) continue;
    mkdirSync(dirname(`${folder}/${name}/${file}`), { recursive: true });
    const bytes = readFileSync(`dist/${file}`);
    const text = rename(String(bytes)).replace('<body>', `<body data-release="${name}">`);
    const changed = /\.(js|css|html)$/.test(file) ? text : bytes;
    writeFileSync(`${folder}/${name}/${rename(file)}`, changed);
    worker = worker.replaceAll(digestOf(bytes), digestOf(changed));
  }
  writeFileSync(`${folder}/${name}/sw.js`, worker);
  return `${folder}/${name}`;
}

/** Ways in which a host in the middle of a deployment can spoil a release's folder. */
const SPOILERS = {
  'the old page': (folder) => cpSync('dist/index.html', `${folder}/index.html`),
  'a file missing': (folder) => rmSync(`${folder}/icon.svg`),
  'a script cut short': (folder) => {
    const script = readdirSync(`${folder}/assets`).find((file) => /^index-.*\.js$/.test(file));
    truncateSync(`${folder}/assets/${script}`, 1000);
  },
};

function spoiltRelease(folder, fault) {
  const spoilt = release(`${folder}/spoilt`, 'next');
  SPOILERS[fault](spoilt);
  return spoilt;
}

/** Has the browser fetch the host's worker, and gives the state in which its installation ends. */
const tryToInstall = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.register('sw.js');
    const worker = registration.installing ?? (await registration.update()).installing;
    while (worker.state === 'installing') await new Promise(requestAnimationFrame);
    return worker.state;
  });

const cachedFiles = (page) =>
  page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(all.map((cache) => cache.keys()))).flat().length;
  });

const lookForUpdate = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

test('an update is offered, waits for the player, loses nothing, and leaves another tab its computer', async ({
  page,
  site,
  context,
}, { outputDir }) => {
  const next = release(outputDir, 'next');
  await page.goto(`${site.url}#/open?moves=1`);
  await offlineReady(page);
  const otherTab = await context.newPage();
  await otherTab.goto(site.url);
  await boardIs(otherTab, 'waiting');

  site.deploy(next);
  await lookForUpdate(page);
  await button(page, 'Update').waitFor();
  await playMoves(page, '2');
  await expect(page.locator('body')).not.toHaveAttribute('data-release');

  await button(page, 'Update').click();
  await expect(page.locator('body')).toHaveAttribute('data-release', 'next');
  await boardIs(page, 'waiting');
  expect(await shownCells(page)).toEqual(played('moves=12').position.cells);

  await expect(otherTab.locator('body')).not.toHaveAttribute('data-release');
  await button(otherTab, 'Hint').click();
  await expect(otherTab.getByRole('button', { name: /Hint\.$/ })).toBeVisible();
  await otherTab.getByRole('link', { name: 'Home' }).click();
  await expect(otherTab.locator('body')).toHaveAttribute('data-release', 'next');

  await otherTab.close();
  await expect(async () => {
    await lookForUpdate(page);
    expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
  }).toPass();
});

for (const fault of Object.keys(SPOILERS)) {
  test(`a new worker served with ${fault} is refused, and the app updates once the host is right`, async ({
    page,
    site,
  }, { outputDir }) => {
    await page.goto(`${site.url}#/open?moves=1`);
    await offlineReady(page);
    const files = await cachedFiles(page);
    site.deploy(spoiltRelease(outputDir, fault));
    expect(await tryToInstall(page)).toBe('redundant');
    expect(await cachedFiles(page)).toBe(files);
    await page.reload();
    await playMoves(page, '2');
    await expect(button(page, 'Update')).toBeHidden();

    site.deploy(release(outputDir, 'next'));
    await expect(async () => {
      await lookForUpdate(page);
      expect(await button(page, 'Update').isVisible()).toBe(true);
    }).toPass();
    site.stop();
    await button(page, 'Update').click();
    await expect(page.locator('body')).toHaveAttribute('data-release', 'next');
    await boardIs(page, 'waiting');
    expect(await shownCells(page)).toEqual(played('moves=12').position.cells);
  });
}

test('a first installation that is refused is tried again without a reload', async ({
  page,
  site,
}, { outputDir }) => {
  cpSync('dist', outputDir, { recursive: true });
  writeFileSync(`${outputDir}/manifest.webmanifest`, '{}');
  site.deploy(outputDir);
  await page.goto(`${site.url}#/open?`);
  await boardIs(page, 'waiting');
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
  await expect
    .poll(() => page.evaluate(async () => !(await navigator.serviceWorker.getRegistration())))
    .toBe(true);
  expect(await cachedFiles(page)).toBe(0);

  site.deploy('dist');
  await lookForUpdate(page);
  await offlineReady(page);
});

test('an update is offered again after being dismissed', async ({ page, site }, { outputDir }) => {
  await page.goto(`${site.url}#/open?`);
  await offlineReady(page);
  site.deploy(release(outputDir, 'next'));
  await lookForUpdate(page);
  await button(page, 'Dismiss').click();
  await lookForUpdate(page);
  await button(page, 'Update').click();
  await expect(page.locator('body')).toHaveAttribute('data-release', 'next');
});

test('a cleared cache is refilled with this release alone, and then works offline again', async ({
  page,
  site,
  context,
}, { outputDir }) => {
  await page.goto(`${site.url}#/open?moves=1`);
  await offlineReady(page);
  const files = await cachedFiles(page);
  cpSync('dist', `${outputDir}/mixed`, { recursive: true });
  cpSync(`${release(outputDir, 'next')}/index.html`, `${outputDir}/mixed/index.html`);
  site.deploy(`${outputDir}/mixed`);
  await clearSiteData(page, 'cache_storage');
  const wrongPageFetched = context.waitForEvent('response', (answer) => answer.url() === site.url);
  await lookForUpdate(page);
  await wrongPageFetched;
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);

  site.deploy('dist');
  await expect(async () => {
    await lookForUpdate(page);
    expect(await cachedFiles(page)).toBe(files);
  }).toPass();
  site.stop();
  await page.reload();
  await fromHome(page, 'Learn');
  await expect(page.getByText('Playing well')).toBeVisible();
});

test('the built styles centre plainly wherever a browser lacks safe centring', () => {
  const styles = readdirSync('dist/assets')
    .filter((file) => file.endsWith('.css'))
    .map((file) => readFileSync(`dist/assets/${file}`, 'utf8'))
    .join('');
  const rules = [...styles.matchAll(/([^{}]+)\{([^{}]*)\}/g)];
  const safe = rules.filter(([, , body]) => body.includes('safe center'));
  expect(rules.filter(([, , body]) => body.includes('center'))).not.toEqual([]);
  for (const { 1: selector, 2: body, index } of safe) {
    const earlier = rules.filter((rule) => rule.index < index && rule[1] === selector);
    expect(earlier.flatMap((rule) => rule[2].split(';'))).toContain(body.replace('safe ', ''));
  }
});

test('at a root, it leaves its neighbours’ pages and caches alone', async ({ browser }, {
  outputDir,
}) => {
  cpSync('dist', outputDir, { recursive: true });
  mkdirSync(`${outputDir}/blog`);
  writeFileSync(`${outputDir}/blog/index.html`, '<h1>Next door</h1>');
  const site = await serveSite(outputDir, '');
  const page = await browser.newPage();
  try {
    await page.goto(`${site.url}blog/`);
    const theirs = `workbox-precache-v1-${site.url}blog/`;
    await page.evaluate((name) => caches.open(name), theirs);
    await page.goto(`${site.url}?from=a-friend`);
    await offlineReady(page);
    await page.reload();
    await page.getByRole('button', { name: 'Together' }).waitFor();
    await page.goto(`${site.url}blog/`);
    await expect(page.getByRole('heading')).toHaveText('Next door');
    expect(await page.evaluate(() => caches.keys())).toContain(theirs);
  } finally {
    await page.close();
    site.stop();
  }
});
