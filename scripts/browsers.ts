import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

/** The first of these programs on the PATH. */
export const findProgram = (...names: string[]): string | undefined =>
  names
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((dir) => join(dir, name)))
    .find(existsSync);

export const findChromium = (): string | undefined =>
  process.env.CHROMIUM_PATH ??
  findProgram('chromium', 'google-chrome', 'chromium-browser') ??
  [chromium.executablePath()].find(existsSync);

/** Chromium without its windows, which runs a test in half the time. */
export const findHeadlessShell = (): string | undefined =>
  process.env.CHROMIUM_PATH ?? findProgram('chromium-headless-shell');

/** No name but this machine's is resolved, so nothing that is tested can reach the public relay. */
export const chromiumOptions = (executablePath = findChromium()): LaunchOptions => ({
  executablePath,
  args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1'],
});

export const findFirefox = (): string | undefined => findProgram('firefox-esr', 'firefox');
