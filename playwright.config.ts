import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/test-browser.js';
import { BROWSER_FLAGS } from './tests/journeys/support/browser-flags.ts';
import type { JourneyOptions } from './tests/journeys/support/fixtures.ts';

export default defineConfig<JourneyOptions>({
  testDir: 'tests/journeys',
  globalSetup: './tests/journeys/support/global-setup.ts',
  // Each worker has a sandbox. Desktop windows take turns, as they share the focus and the clipboard.
  workers: 2,
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  // Generous, since these only end a test that hangs: no test asserts on time.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: findBrowser(),
      args: BROWSER_FLAGS,
      env: { ...process.env, LANGUAGE: 'en_GB' },
    },
  },
  projects: process.env.WHOLESALE_PACKAGED_APP
    ? [
        {
          name: 'packaged',
          workers: 1,
          use: { host: 'packaged' },
          testMatch: ['main-job.spec.ts', 'packaged.spec.ts', 'installed-command.spec.ts'],
        },
      ]
    : [
        {
          name: 'browser',
          use: { host: 'browser' },
          grepInvert: process.env.WHOLESALE_TEST_ELECTRON
            ? /@electron|@either|@packaged/
            : /@electron|@packaged/,
        },
        {
          name: 'electron',
          workers: 1,
          use: { host: 'electron' },
          grep: /@electron|@either|@both/,
        },
      ],
});
