import { expect } from '@playwright/test';
import { gameOf, WHOLE_GAME } from '../support/games';
import { boardIs, test } from '../support/page';

test('a whole game and its review, by keyboard alone and from roles and names alone', async ({
  page,
  site,
}) => {
  async function tabTo(control) {
    await control.waitFor();
    for (
      let presses = 0;
      !(await control.evaluate((element) => element === document.activeElement));
      presses++
    ) {
      expect(presses).toBeLessThan(60);
      await page.keyboard.press('Tab');
    }
  }
  const said = page.getByRole('main').getByRole('status').first();

  await page.goto(`${site.url}#/open?stones=4`);
  for (const pit of gameOf(WHOLE_GAME).moves) {
    await boardIs(page, 'waiting');
    await tabTo(page.getByRole('button', { name: new RegExp(`pit ${pit}, .* Lands in`) }));
    await page.keyboard.press('Enter');
    await expect(said).toContainText(new RegExp(`sowed pits? (\\d, )*${pit}`));
  }
  await expect(page.getByRole('heading', { name: 'Player 2 wins' })).toBeFocused();
  await tabTo(page.getByRole('link', { name: 'Review' }));
  await page.keyboard.press('Enter');
  await page.locator('[data-mark]').first().waitFor();
  await tabTo(page.getByRole('link', { name: 'Full review' }));
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: /^Turning point/ }).waitFor();
  await tabTo(page.getByRole('slider', { name: 'Move' }));
  await page.keyboard.press('Home');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('status').filter({ hasText: 'Player 1’s pit 4' })).toBeVisible();
  await page.goBack();
  await page.locator('[data-mark]').first().waitFor();
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Player 2 wins' })).toBeVisible();
});
