import { expect } from '@playwright/test';
import { LANGUAGES } from '../../scripts/catalogue';
import { axeViolations } from '../support/axe';
import { measureBoard, test } from '../support/page';
import { reach, VIEWS } from '../support/views';

/** In the page: the controls and text that stick out of the screen sideways, or out of their own box. */
const cutOff = () =>
  [
    ...(document.querySelector('dialog[open]') ?? document).querySelectorAll(
      'button, a, input, select, label, h1, h2, p, dd, td',
    ),
  ]
    .filter((element) => {
      const { left, right, width } = element.getBoundingClientRect();
      const spills = element.matches('.button') && element.scrollWidth > element.clientWidth + 1;
      return width > 1 && (left < -1 || right > innerWidth + 1 || spills);
    })
    .map(({ outerHTML }) => outerHTML.slice(0, 120) + outerHTML.slice(-60));

async function expectToFit320(page) {
  await page.setViewportSize({ width: 320, height: 568 });
  await expect.poll(() => page.evaluate(cutOff), { timeout: 3000 }).toEqual([]);
}

/** In forced colours, too. */
async function expectLargeTextToFit(page) {
  await page.emulateMedia({ forcedColors: 'active' });
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await expectToFit320(page);
}

/** A game never scrolls. */
const TABLES = [
  'first game',
  'hint',
  'board',
  'swap on offer',
  'result',
  'match result face to face',
  'unsent turn',
  'lesson',
  'a moment',
  'a moment told',
  'best move',
  'best move’s keypad',
];

for (const language of process.env.LANGUAGES?.split(',') ?? LANGUAGES) {
  test.describe(language, () => {
    const isChecked = language === 'en' || language === 'ar';
    test.use({ locale: language });

    for (const view of VIEWS) {
      test(`${view.name} fits 320 px${isChecked ? ', and is accessible' : ''}`, async ({
        page,
        site,
      }) => {
        await reach(page, site.url, view, language);
        if (isChecked) expect(await axeViolations(page)).toEqual([]);
        await expectToFit320(page);
        for (const nav of await page.locator('nav:has(a)').all()) {
          const tops = await nav.locator('a').evaluateAll((all) => all.map((tab) => tab.offsetTop));
          expect(new Set(tops).size, 'rows of tabs').toBe(1);
        }
        if (TABLES.includes(view.name))
          await expect
            .poll(() => measureBoard(page), { timeout: 3000 })
            .toMatchObject({ scrolls: false });
        if (isChecked) await expectLargeTextToFit(page);
      });
    }
  });
}
