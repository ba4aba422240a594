import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium, expect } from '@playwright/test';
import { findChromium } from '../../scripts/browsers';
import { pick, seededRandom } from '../../src/game/random';
import { played } from '../support/games';
import { boardIs, shownCells, test } from '../support/page';

/** Starts a browser in a process group of its own, so that it can be killed outright. */
async function startKillable(profile) {
  const flags = [
    '--headless',
    '--no-sandbox',
    '--no-first-run',
    '--disable-gpu',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--remote-debugging-port=0',
  ];
  const child = spawn(findChromium(), [...flags, `--user-data-dir=${profile}`, 'about:blank'], {
    detached: true,
  });
  const address = await new Promise((resolve) =>
    child.stderr.on('data', (text) => /ws:\S+/.exec(text)?.forEach(resolve)),
  );
  const browser = await chromium.connectOverCDP(address);
  return {
    page: await browser.contexts()[0].newPage(),
    async kill() {
      process.kill(-child.pid, 'SIGKILL');
      await once(child, 'close');
    },
  };
}

test('killed 50 times during a game, it reopens with every move whose sowing had finished', async ({
  site,
}, { outputDir }) => {
  test.setTimeout(900_000);
  const random = seededRandom(1);
  const game = (moves) => played(`stones=12&moves=${moves}`).position;
  const { variant } = played('');
  let [finished, begun] = ['', ''];
  for (let kills = 0; kills <= 50; kills++) {
    const { page, kill } = await startKillable(outputDir);
    try {
      await page.goto(kills === 0 ? `${site.url}#/open?stones=12` : site.url);
      await boardIs(page, 'waiting');
      const shown = String(await shownCells(page));
      finished = [finished, begun].find((moves) => String(game(moves).cells) === shown);
      expect(finished, `after ${kills} kills`).toBeDefined();

      const pit = pick(variant.legalPits(game(finished)), random) + 1;
      begun = finished + pit;
      await page.keyboard.press(String(pit));
      // Every other kill comes at some moment around the write, and the rest after the sowing.
      await page.waitForTimeout(random() * 60);
      if (kills % 2) continue;
      await page.locator('[data-board]').click({ position: { x: 30, y: 30 } });
      await boardIs(page, 'waiting');
      finished = begun;
    } finally {
      await kill();
    }
  }
  expect(finished.length).toBeGreaterThan(25);
});
