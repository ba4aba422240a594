import { chromium } from '@playwright/test';
import { chromiumOptions } from '../../scripts/browsers';
import { serveSite } from '../support/site';

/** Runs `work` with the built site and a way to open phone-sized pages, each with its own storage. */
export async function inBrowser(work) {
  const site = await serveSite();
  const browser = await chromium.launch(chromiumOptions());
  async function newPage(options = {}) {
    const context = await browser.newContext({ viewport: { width: 390, height: 844 }, ...options });
    // tsx wraps named functions in a helper, which functions sent to the page then need.
    await context.addInitScript('window.__name = (value) => value');
    return context.newPage();
  }
  try {
    await work({ url: site.url, newPage, browser });
  } finally {
    await browser.close();
    site.stop();
  }
}
