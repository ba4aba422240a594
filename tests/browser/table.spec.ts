import { expect } from '@playwright/test';
import { WHOLE_GAME } from '../support/games';
import {
  boardIs,
  button,
  cell,
  measureBoard,
  playMoves,
  SIZES,
  storedGames,
  tapTwice,
  test,
} from '../support/page';

const LAST_MOVE = `#/open?${WHOLE_GAME.slice(0, -1)}`;
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test('a board is painted while the script and the styles are still on their way', async ({
  page,
  site,
}) => {
  await page.route('**/assets/**', () => {});
  await page.goto(site.url, { waitUntil: 'commit' });
  await expect(page.locator('#first-paint i').first()).toBeVisible();
  await page.waitForFunction(() => performance.getEntriesByName('first-paint').length > 0);
});

test('a second tap never lands on what the first brought up', async ({ page, site }) => {
  /** Taps one control, and then the same spot once `next` has been moved there. */
  async function doubleTap(first, next) {
    const { x, y, width, height } = await first.boundingBox();
    const at = { x: x + width / 2, y: y + height / 2 };
    await tapTwice(page, at, async () => {
      await next.evaluate((control, { x, y }) => {
        const box = control.getBoundingClientRect();
        Object.assign(control.style, {
          position: 'fixed',
          zIndex: 9,
          width: `${box.width}px`,
          left: 0,
          top: 0,
        });
        const { left, top } = control.getBoundingClientRect();
        Object.assign(control.style, { left: `${x - left - 10}px`, top: `${y - top - 10}px` });
        if (document.elementFromPoint(x, y).closest('button') !== control)
          throw new Error('Not under the finger.');
      }, at);
    });
  }
  await page.goto(site.url + LAST_MOVE);
  await boardIs(page, 'waiting');
  await doubleTap(cell(page, 5), button(page, 'Rematch'));
  await boardIs(page, 'over');
  await page.reload();
  await page.getByRole('link', { name: 'Home' }).click();
  await doubleTap(page.getByRole('button', { name: 'Together' }), button(page, 'Start game'));
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await storedGames(page)).toHaveLength(1);

  await page.goto(`${site.url}#/play`);
  await page.reload();
  await doubleTap(button(page, 'Rematch'), cell(page, 0));
  await expect(button(page, 'Undo')).toBeDisabled();
});

for (const { width, height } of [...SIZES, { width: 568, height: 320 }]) {
  test(`at ${width}×${height}, with the longest names, nothing scrolls or covers a store or a stone`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width, height });
    await page.goto(`${site.url}#/open?`);
    await boardIs(page, 'waiting');
    expect((await measureBoard(page)).scrolls).toBe(false);

    await page.goto(`${site.url}${LAST_MOVE}&south=${'W'.repeat(40)}&north=${'M'.repeat(40)}`);
    await button(page, 'Hint').click();
    await page.locator('.badge', { hasText: 'Hint' }).waitFor();
    await cell(page, 5).hover();
    const boxes = (selector) =>
      page.$$eval(selector, (all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    const stones = await boxes('.stone');
    expect(
      (await boxes('.badge')).filter((badge) => stones.some((stone) => overlap(badge, stone))),
    ).toEqual([]);

    await cell(page, 5).press('Enter');
    const result = await page.getByRole('region', { name: /wins/ }).boundingBox();
    expect((await boxes('.store .ring')).filter((store) => overlap(result, store))).toEqual([]);
    expect((await measureBoard(page)).scrolls).toBe(false);

    await button(page, 'Rematch').press('Enter');
    await expect(cell(page, 0)).toBeFocused();
  });

  test(`at ${width}×${height}, 200% text makes the counts at least a quarter larger`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width, height });
    await page.goto(`${site.url}#/open?`);
    await button(page, 'Menu').waitFor();
    const sizes = () =>
      page.$$eval('.count', (all) =>
        all.map((each) => parseFloat(getComputedStyle(each).fontSize)),
      );
    const before = await sizes();
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    await page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))),
    );
    const growth = (await sizes()).map((size, cell) => size / before[cell]);
    expect(Math.min(...growth)).toBeGreaterThanOrEqual(1.25);
  });
}

test('the heavy arrow passes to the mover, and the whole last turn leaves its prints', async ({
  page,
  site,
}) => {
  const marked = () => page.$$eval('.last', (pits) => pits.map(({ dataset }) => dataset.cell));
  await page.goto(`${site.url}#/open?stones=4&moves=36`);
  await boardIs(page, 'waiting');
  expect(await marked()).toEqual(['2', '5']);
  await expect(page.locator('.arrow').nth(1)).toHaveClass(/moving/);
  await expect(cell(page, 5).locator('.count')).toBeHidden();

  await playMoves(page, '1');
  expect(await marked()).toEqual(['7']);
  await expect(page.locator('.arrow').nth(1)).not.toHaveClass(/moving/);
});

test('pits show their numbers for the keyboard and for study, and not in play', async ({
  page,
  site,
}) => {
  const number = cell(page, 1).locator('.number');
  await page.goto(`${site.url}#/open?`);
  await playMoves(page, '2');
  await expect(number).toBeHidden();
  await expect(cell(page, 1)).toHaveAccessibleName(/pit 2/i);
  await page.keyboard.press('Tab');
  await expect(number).toBeVisible();

  await page.goto(`${site.url}#/analyse?`);
  await expect(page.locator('[data-value]').first()).toBeVisible();
  await expect(number).toBeVisible();
});

test('the high-contrast board follows the system', async ({ page, site }) => {
  await page.goto(`${site.url}#/open?`);
  await boardIs(page, 'waiting');
  await page.emulateMedia({ contrast: 'more' });
  await expect(page.locator('.wood')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
});
