import { expect } from '@playwright/test';
import { LANGUAGES } from '../../scripts/catalogue';
import { measureBoard, test } from '../support/page';
import { expectAccessible, expectToFit320 } from '../support/view-checks';
import { reach, VIEWS } from '../support/views';

/** A game never scrolls. */
const TABLES = ['first visit', 'hint', 'board', 'swap on offer', 'result', 'unsent turn', 'lesson'];

for (const language of LANGUAGES) {
  test.describe(language, () => {
    test.use({ locale: language, serviceWorkers: 'block' });

    for (const view of VIEWS) {
      test(`${view.name} fits 320 px`, async ({ page, site }) => {
        await reach(page, site.url, view, language);
        await expectToFit320(page);
        if (TABLES.includes(view.name))
          await expect
            .poll(() => measureBoard(page), { timeout: 3000 })
            .toMatchObject({ scrolls: false });
        if (language === 'ar') await expectAccessible(page);
      });
    }
  });
}
