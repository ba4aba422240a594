// Photographs the built app: for the install dialog, for the README, and for a link in a chat.
import { chromium, type BrowserContextOptions, type Page } from '@playwright/test';
import { preview } from 'vite';
import { chromiumOptions } from './browsers';

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };
const FINISHED = 'stones=4&moves=41532325641523443241526&south=Ana&north=Bo';

const server = await preview({ preview: { host: '127.0.0.1' } });
const site = server.resolvedUrls!.local[0];
const browser = await chromium.launch(chromiumOptions());

async function draw(
  name: string,
  query: string,
  options: BrowserContextOptions,
  prepare?: (page: Page) => Promise<unknown>,
) {
  const page = await browser.newPage({ ...options, locale: 'en', bypassCSP: true });
  await page.goto(`${site}#/open?${query}`);
  await page.locator(':is([data-state=waiting], [data-state=over])').waitFor();
  await prepare?.(page);
  await page.waitForTimeout(1500);
  await page.screenshot({ path: `public/${name}.jpg`, quality: 75 });
  await page.close();
}

async function review(page: Page) {
  await page.getByRole('link', { name: 'Review' }).click();
  await page.locator('[data-mark]').first().waitFor();
}

async function fullReview(page: Page) {
  await review(page);
  await page.getByRole('link', { name: 'Full review' }).click();
  await page.getByRole('button', { name: /^Turning point/ }).waitFor();
}

/** Seven games against the computer, which give Home a rating and a collection. */
async function homeAfterGames(page: Page) {
  for (const [game, id] of ['1', 'cherry', '2', 'pumpkin', '3', 'dandelion', 'clover'].entries()) {
    const loser = game === 2 || game === 4 ? 0 : 1;
    await page.goto(`${site}#/open?computer=1:${id}&moves=3&resigned=${loser}`);
    await page.getByRole('button', { name: 'Claim it' }).press('Enter');
  }
  await page.getByRole('link', { name: 'Home' }).click();
  await page.locator('[data-rating]').waitFor();
}

await draw('phone-home', '', PHONE, homeAfterGames);
await draw('phone', 'stones=4&computer=1:3&moves=36215', PHONE);
await draw('phone-review', FINISHED, PHONE, review);
await draw(
  'desktop',
  FINISHED,
  { viewport: { width: 1280, height: 720 }, colorScheme: 'dark' },
  fullReview,
);
await draw(
  'preview',
  'stones=4&moves=3641',
  { viewport: { width: 1200, height: 630 }, colorScheme: 'dark' },
  (page) =>
    page.addStyleTag({
      content:
        '.table > :is(.top, .foot) { display: none !important } .table { grid-template-rows: 1fr !important }',
    }),
);

await browser.close();
await server.close();
