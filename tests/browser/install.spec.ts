import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { chromium, expect } from '@playwright/test';
import { chromiumOptions } from '../../scripts/browsers';
import { played } from '../support/games';
import {
  boardIs,
  button,
  clearSiteData,
  offlineReady,
  playMoves,
  shownCells,
  test,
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
  await page.getByRole('button', { name: 'Play together' }).click();
  await playMoves(page, '12');
  await page.reload();
  await button(page, 'Menu').click();
  await expect(page.getByText('Installing needs HTTPS')).toBeVisible();
  expect(await shownCells(page)).toEqual(played('moves=12').position.cells);
  await browser.close();
});

test('the offline cache keeps its budget', () => {
  expect(offlineBytes()).toBeLessThanOrEqual(650_000);
});

/** A copy of the build as a later release would be: its page is marked, and its files have new names. */
function release(folder, name) {
  const rename = (text) => text.replace(/(-[\w-]{8})(\.(js|css|bin|wasm))/g, `$1${name}$2`);
  mkdirSync(`${folder}/${name}/assets`, { recursive: true });
  for (const file of readdirSync('dist', { recursive: true }).filter((file) => file !== 'assets')) {
    const bytes = readFileSync(`dist/${file}`);
    const text = rename(String(bytes)).replace('<body>', `<body data-release="${name}">`);
    writeFileSync(
      `${folder}/${name}/${rename(file)}`,
      /\.(js|css|html)$/.test(file) ? text : bytes,
    );
  }
  return `${folder}/${name}`;
}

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
  await otherTab.getByRole('link', { name: 'Settings' }).click();
  await expect(otherTab.locator('body')).toHaveAttribute('data-release', 'next');

  await otherTab.close();
  await expect(async () => {
    await lookForUpdate(page);
    expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
  }).toPass();
});

test('an update is still offered after a failed download, and after being dismissed', async ({
  page,
  site,
}, { outputDir }) => {
  await page.goto(`${site.url}#/open?`);
  await offlineReady(page);
  const broken = release(outputDir, 'broken');
  rmSync(`${broken}/icon.svg`);
  site.deploy(broken);
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && installing.state !== 'redundant') await new Promise(requestAnimationFrame);
  });
  await expect(button(page, 'Update')).toBeHidden();

  site.deploy(release(outputDir, 'next'));
  await lookForUpdate(page);
  await button(page, 'Dismiss').click();
  await lookForUpdate(page);
  await button(page, 'Update').click();
  await expect(page.locator('body')).toHaveAttribute('data-release', 'next');
});

test('after its cache is cleared, one visit online makes it work offline again', async ({
  page,
  site,
}) => {
  const cached = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).length : 0;
    });
  await page.goto(`${site.url}#/open?moves=1`);
  await offlineReady(page);
  const files = await cached();
  await clearSiteData(page, 'cache_storage');
  await page.reload();
  await expect.poll(cached).toBe(files);
  site.stop();
  await page.reload();
  await page.getByRole('link', { name: 'Learn' }).click();
  await expect(page.getByText('Playing well')).toBeVisible();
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
    await page.getByRole('button', { name: 'Play together' }).waitFor();
    await page.goto(`${site.url}blog/`);
    await expect(page.getByRole('heading')).toHaveText('Next door');
    expect(await page.evaluate(() => caches.keys())).toContain(theirs);
  } finally {
    await page.close();
    site.stop();
  }
});
