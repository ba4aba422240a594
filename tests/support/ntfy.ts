import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { getRelay } from '../../scripts/get-relay';
import { serveSite } from './site';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A real ntfy server on loopback, which is yet to be started, and a build of the app that names it. */
export async function liveSite() {
  const program = getRelay();
  const address = `127.0.0.1:${await freePort()}`;
  const relay = `http://${address}`;
  const folder = mkdtempSync(join(tmpdir(), 'kalah-live-'));
  execFileSync('npx', ['vite', 'build', '--logLevel', 'error', '--outDir', folder], {
    env: { ...process.env, RELAY_URL: relay },
  });
  const site = await serveSite(folder);
  let server;

  async function stopRelay() {
    if (server?.kill('SIGKILL')) await once(server, 'exit');
  }

  return {
    url: site.url,
    relay,
    stopRelay,
    /** It starts with nothing held, and with its own limits but for these `flags`. */
    async startRelay(...flags) {
      await stopRelay();
      server = spawn(
        program,
        ['serve', '--listen-http', address, '--web-root', 'disable', ...flags],
        { stdio: 'ignore' },
      );
      await expect
        .poll(() =>
          fetch(`${relay}/v1/health`).then(
            ({ ok }) => ok,
            () => false,
          ),
        )
        .toBe(true);
    },
    async close() {
      await stopRelay();
      site.stop();
      rmSync(folder, { recursive: true });
    },
  };
}

/** Both players share one address here, and a script plays far faster than people do. */
export const UNLIMITED = ['--visitor-request-limit-exempt-hosts', '127.0.0.1'];

export const isLive = (page, state = 'on') =>
  page.locator(`[data-board][data-live=${state}]`).waitFor();

/** Sends an invitation from Home, and gives its link. `choose` may change the terms first. */
export async function invite(page, url, choose) {
  await page.goto(`${url}#/home`);
  await page.getByRole('button', { name: /^A friend/ }).click();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await choose?.();
  await page.locator('[data-join]').press('Enter');
  return page.locator('[data-link]').getAttribute('data-link');
}

export async function joinAs(page, link, name) {
  await page.goto(link);
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await page.locator('[data-join]').click();
}

/** Plays each page's first pit in its turn, to the game's end. Gives how many turns each had. */
export async function playOut(pages, tap = (pit) => pit.press('Enter')) {
  const turns = pages.map(() => 0);
  const count = (selector) => Promise.all(pages.map((page) => page.locator(selector).count()));
  for (let last; (await count('[data-state=over]')).includes(0);) {
    const mover = (await count('[data-state=waiting] .playable')).findIndex(Boolean);
    if (mover < 0) continue;
    // A second tap on one pit is ignored if it comes at once.
    if (mover === last) await pages[mover].waitForTimeout(320);
    else turns[mover]++;
    await tap(pages[mover].locator('.playable').first(), mover);
    last = mover;
  }
  return turns;
}
