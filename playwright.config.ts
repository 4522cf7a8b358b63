import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './scripts/browsers.ts';

export default defineConfig({
  testDir: 'tests/page',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: process.env.CI ? 20_000 : 5000 },
  reporter: 'list',
  use: {
    launchOptions: chromiumOptions(),
    viewport: { width: 1366, height: 768 },
    locale: 'en-GB',
    actionTimeout: 15_000,
  },
});
