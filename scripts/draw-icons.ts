// Draws the PNG icons from public/icon.svg.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { chromiumOptions } from './browsers';

const rounded = readFileSync('public/icon.svg', 'utf8');
// The system cuts its own shape from these, and the bowl lies inside the safe middle 80%.
const square = rounded.replace(' rx="112"', '');

const ICONS = [
  ['icon-192', 192, rounded],
  ['icon-512', 512, rounded],
  ['icon-maskable', 512, square],
  ['icon-apple', 180, square],
] as const;

const browser = await chromium.launch(chromiumOptions());
for (const [name, size, svg] of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0">${svg}`);
  await page.screenshot({ path: `public/${name}.png`, omitBackground: true });
}
await browser.close();
