import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { chromium, expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { chromiumOptions, findFirefox } from '../../scripts/browsers';

/* Each engine has its own way in. All give the same few verbs; `run` evaluates an expression. */

const verbsOf = (browser, page) => ({
  visit: (url) => page.goto(url),
  reload: () => page.reload(),
  click: (selector) => page.click(selector),
  type: (selector, text) => page.type(selector, text),
  run: (expression) => page.evaluate(expression),
  close: () => browser.close(),
});

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export const DRIVERS = {
  async Chromium() {
    const browser = await chromium.launch(chromiumOptions());
    return verbsOf(browser, await browser.newPage());
  },

  async Firefox() {
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: findFirefox(),
      timeout: 120_000,
    });
    return verbsOf(browser, await browser.newPage());
  },

  async WebKitGTK() {
    const port = await freePort();
    const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
      detached: true,
      stdio: 'ignore',
    });
    const stop = () => process.kill(-driver.pid);
    async function call(path, body, method = 'POST') {
      const response = await fetch(`http://127.0.0.1:${port}${path}`, {
        method,
        body: body && JSON.stringify(body),
      });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
      return value;
    }
    let session;
    try {
      await expect(() => call('/status', undefined, 'GET')).toPass({ timeout: 60_000 });
      session = `/session/${(await call('/session', { capabilities: {} })).sessionId}`;
    } catch (error) {
      stop();
      throw error;
    }
    async function find(value) {
      const found = await call(`${session}/element`, { using: 'css selector', value });
      return `${session}/element/${Object.values(found)[0]}`;
    }
    return {
      visit: (url) => call(`${session}/url`, { url }),
      reload: () => call(`${session}/refresh`, {}),
      click: async (selector) => call(`${await find(selector)}/click`, {}),
      type: async (selector, text) => call(`${await find(selector)}/value`, { text }),
      run: (expression) =>
        call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      close: () => call(session, undefined, 'DELETE').finally(stop),
    };
  },
};
