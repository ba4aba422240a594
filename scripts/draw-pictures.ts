// Photographs the built app for the picture that a link shows in a chat.
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { chromiumOptions } from './browsers';

const server = await preview({ preview: { host: '127.0.0.1' } });
const browser = await chromium.launch(chromiumOptions());

const page = await browser.newPage({
  viewport: { width: 1200, height: 630 },
  colorScheme: 'dark',
  bypassCSP: true,
});
await page.goto(`${server.resolvedUrls!.local[0]}#/open?stones=4&moves=3641`);
await page.locator('[data-state=waiting]').waitFor();
await page.addStyleTag({
  content: 'header, .edge, .caption, .actions { display: none !important }',
});
await page.waitForTimeout(1000);
await page.screenshot({ path: 'public/preview.jpg', quality: 80 });

await browser.close();
await server.close();
