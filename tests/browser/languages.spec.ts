import { expect } from '@playwright/test';
import { LANGUAGES, readPart } from '../../scripts/catalogue';
import { cell, offlineReady, test } from '../support/page';
import { firstLoad, gzipped, scriptWith } from '../support/size';

/** A language's two scripts: its core, and its rest. */
const cataloguesOf = (language) => [
  scriptWith(readPart(language, 'core')['reload-would-lose']),
  scriptWith(readPart(language, 'menu')['random-start.line']),
];

test('a first load holds one language, and keeps its budget in each', async ({ browser, site }) => {
  const bytes = {};
  const catalogues = LANGUAGES.flatMap(cataloguesOf);
  for (const locale of LANGUAGES) {
    const page = await browser.newPage({ locale });
    const paths = await firstLoad(page, site.url);
    const [core] = cataloguesOf(locale);
    expect(paths.filter((path) => catalogues.includes(path))).toEqual([core]);
    bytes[locale] = gzipped(paths);
    await page.close();
  }
  expect(bytes.en).toBeLessThanOrEqual(75_000);
  expect(Math.max(...Object.values(bytes))).toBeLessThanOrEqual(bytes.en + 3000);
});

test.describe('in a browser set to Egyptian Arabic', () => {
  test.use({ locale: 'ar-EG', serviceWorkers: 'allow' });

  test('the page runs right to left and the board does not, and a choice holds offline', async ({
    page,
    site,
  }) => {
    await page.goto(`${site.url}#/open?`);
    const [first, last] = [await cell(page, 0).boundingBox(), await cell(page, 7).boundingBox()];
    expect(first.x).toBeLessThan(last.x);
    await expect(page.locator('html[lang=ar][dir=rtl]')).toBeAttached();

    await offlineReady(page);
    site.stop();
    await page.locator('[href="#/home"]').click();
    await page.locator('[href="#/settings"]').click();
    for (const language of LANGUAGES) {
      await page.getByRole('combobox').selectOption(language);
      await page.getByRole('heading', { name: readPart(language, 'settings').look }).waitFor();
    }
    await page.getByRole('combobox').selectOption('de');
    await page.locator('html[lang=de]').waitFor();
    await page.reload();
    await expect(page.locator('html[lang=de][dir=ltr] main h1')).toBeVisible();
  });
});
