import { defineConfig } from '@playwright/test';
import { chromiumOptions, findHeadlessShell } from './scripts/browsers';

export default defineConfig({
  projects: [
    { name: 'browser', testDir: 'tests/browser' },
    { name: 'endurance', testDir: 'tests/endurance' },
    // Each worker would make a build of its own, and Vite makes one at a time.
    { name: 'relay', testDir: 'tests/relay', workers: 1 },
    { name: 'engines', testDir: 'tests/engines' },
  ],
  timeout: 180_000,
  expect: { timeout: 20_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  use: {
    launchOptions: chromiumOptions(findHeadlessShell()),
    viewport: { width: 390, height: 844 },
    actionTimeout: 30_000,
    contextOptions: { reducedMotion: 'reduce' },
  },
});
