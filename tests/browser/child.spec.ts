import { expect } from '@playwright/test';
import { boardIs, button, test } from '../support/page';

test.use({ viewport: { width: 360, height: 640 } });

test('a small child learns the rules and starts a game by tapping only where the hand points', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/people`);
  await page.locator('[data-person] + button').click();
  await page.getByLabel('A small child').check();
  await button(page, 'Save').click();
  await page.locator('[data-person]').click();
  await page.getByText('Follow the hand').click();

  const hand = page.locator('.pointing');
  const fingertip = () => hand.evaluate(({ style }) => [style.left, style.top].map(parseFloat));
  for (let taps = 0; !page.url().endsWith('#/play'); taps++) {
    expect(taps).toBeLessThan(22);
    await page.mouse.click(...(await fingertip()));
    // Any sooner, the next tap would be half of a double tap.
    await page.waitForTimeout(500);
  }
  await boardIs(page, 'waiting');
  await expect(page.locator('[data-cell]')).toHaveCount(10);
  await page.goto(`${site.url}#/learn`);
  await expect(page.getByText('Done:')).toHaveCount(4);
});
