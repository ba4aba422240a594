import { axeViolations } from '../support/axe';
import { expect, test } from '../support/page';
import { reach, VIEWS } from '../support/views';

for (const [name, steps, sign] of VIEWS) {
  test(`axe finds nothing in either theme: ${name}`, async ({ page, site }) => {
    await reach(page, site.url, steps, sign);
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      expect(await axeViolations(page)).toEqual([]);
    }
  });
}
