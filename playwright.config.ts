import { defineConfig } from '@playwright/test';
import { chromiumOptions, findHeadlessShell } from './scripts/browsers';

export default defineConfig({
  projects: [
    { name: 'browser', testDir: 'tests/browser' },
    { name: 'endurance', testDir: 'tests/endurance', workers: 2 },
    // Each worker would make a build of its own, and Vite makes one at a time.
    { name: 'relay', testDir: 'tests/relay', workers: 1 },
    { name: 'engines', testDir: 'tests/engines', workers: 2, use: { serviceWorkers: 'allow' } },
  ],
  timeout: 180_000,
  expect: { timeout: 20_000 },
  // Tests spend much of their time waiting for the app's own pauses.
  workers: '150%',
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  use: {
    launchOptions: chromiumOptions(findHeadlessShell()),
    viewport: { width: 390, height: 844 },
    actionTimeout: 30_000,
    contextOptions: { reducedMotion: 'reduce' },
    // Filling the offline cache takes longer than most tests, so those that need it ask for it.
    serviceWorkers: 'block',
  },
});
