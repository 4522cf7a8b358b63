import { defineConfig } from '@playwright/test';
import { CHROME_109, chromiumOptions, testChromiumOptions } from './scripts/browsers.ts';

/** Ceilings, not budgets: a step may have to load a compiler on a busy machine. */
const STEP_MS = 60_000;
const TEST_MS = 300_000;

export default defineConfig({
  testDir: 'tests/page',
  globalSetup: './tests/page/setup.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: TEST_MS,
  expect: { timeout: STEP_MS },
  reporter: 'list',
  use: {
    launchOptions: testChromiumOptions(),
    viewport: { width: 1366, height: 768 },
    locale: 'en-GB',
    actionTimeout: STEP_MS,
  },
  // scripts/test.ts sets LEITAI_EXTRAS once it has installed the other browsers.
  projects: process.env.LEITAI_EXTRAS
    ? [
        { name: 'extras', grep: /@extra/ },
        { name: 'chrome-109', grep: /@chrome-109/, use: { launchOptions: chromiumOptions(CHROME_109) } },
      ]
    : [{ grepInvert: /@extra/ }],
});
