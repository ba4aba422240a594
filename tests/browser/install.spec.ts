import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../../scripts/browsers';
import { played } from '../support/games';
import {
  boardIs,
  button,
  expect,
  offlineReady,
  playMoves,
  shownCells,
  test,
} from '../support/page';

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
  expect(JSON.parse(data).icons.map(({ purpose }) => purpose)).toContain('maskable');
});

test('on plain HTTP, games are saved and the app says that installing needs HTTPS', async ({
  site,
}) => {
  const args = ['--host-resolver-rules=MAP kalah.test 127.0.0.1', '--no-proxy-server'];
  const browser = await chromium.launch({ ...chromiumOptions(), args });
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  await page.goto(site.url.replace('127.0.0.1', 'kalah.test'));
  await button(page, 'Start game').click();
  await playMoves(page, '12');
  await page.reload();
  await button(page, 'Menu').click();
  await expect(page.getByText('Installing needs HTTPS')).toBeVisible();
  expect(await shownCells(page)).toEqual(played('moves=12').position.cells);
  await browser.close();
});

/** Builds a copy of the project whose main script differs, as the next release's would. */
function buildNextRelease(folder) {
  const sources = [
    'src',
    'public',
    'index.html',
    'package.json',
    'tsconfig.json',
    'svelte.config.js',
    'vite.config.ts',
  ];
  for (const path of sources) cpSync(path, `${folder}/${path}`, { recursive: true });
  symlinkSync(resolve('node_modules'), `${folder}/node_modules`);
  const main = `${folder}/src/main.ts`;
  writeFileSync(main, `${readFileSync(main)}\ndocument.body.dataset.release = 'next';`);
  execFileSync('npx', ['vite', 'build'], { cwd: folder });
  return `${folder}/dist`;
}

test('an update is offered, waits for the player and loses nothing', async ({
  page,
  site,
  context,
}, { outputDir }) => {
  const next = buildNextRelease(outputDir);
  await page.goto(`${site.url}#/open?moves=1`);
  await offlineReady(page);
  const otherTab = await context.newPage();
  await otherTab.goto(site.url);
  await boardIs(otherTab, 'waiting');

  site.deploy(next);
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await button(page, 'Update').waitFor();
  await playMoves(page, '2');
  await expect(page.locator('body')).not.toHaveAttribute('data-release');

  await button(page, 'Update').click();
  await expect(page.locator('body')).toHaveAttribute('data-release', 'next');
  await boardIs(page, 'waiting');
  expect(await shownCells(page)).toEqual(played('moves=12').position.cells);

  await expect(otherTab.locator('body')).not.toHaveAttribute('data-release');
  await otherTab.getByRole('link', { name: 'Settings' }).click();
  await expect(otherTab.locator('body')).toHaveAttribute('data-release', 'next');
});
