import { expect } from '@playwright/test';
import { axeViolations } from './axe';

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

export async function expectToFit320(page) {
  await page.setViewportSize({ width: 320, height: 568 });
  await expect.poll(() => page.evaluate(cutOff), { timeout: 3000 }).toEqual([]);
}

/** Axe in both themes, and then large text in forced colours on the smallest screen. */
export async function expectAccessible(page) {
  expect(await axeViolations(page)).toEqual([]);
  await page.emulateMedia({ forcedColors: 'active' });
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await expectToFit320(page);
}
