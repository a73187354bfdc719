import { defineConfig, type Project } from '@playwright/test';
import { findBrowser } from './scripts/test-browser.js';
import { BROWSER_FLAGS } from './tests/journeys/support/browser-flags.ts';
import type { JourneyOptions } from './tests/journeys/support/fixtures.ts';

function projects(): Project<JourneyOptions>[] {
  const { WHOLESALE_PACKAGED_APP, WHOLESALE_WINDOWS_NODE, WHOLESALE_TEST_ELECTRON } = process.env;
  if (WHOLESALE_PACKAGED_APP) {
    const testMatch = ['main-job.spec.ts', 'packaged.spec.ts', 'installed-command.spec.ts'];
    return [{ name: 'packaged', workers: 1, use: { host: 'packaged' }, testMatch }];
  }
  if (WHOLESALE_WINDOWS_NODE) {
    const testMatch = ['main-job.spec.ts', 'windows.spec.ts'];
    // One at a time, since a policy in the registry is every process's.
    return [{ name: 'windows', workers: 1, use: { host: 'browser' }, testMatch }];
  }
  return [
    {
      name: 'browser',
      use: { host: 'browser' },
      testIgnore: 'windows.spec.ts',
      grepInvert: WHOLESALE_TEST_ELECTRON ? /@electron|@either|@packaged/ : /@electron|@packaged/,
    },
    { name: 'electron', workers: 1, use: { host: 'electron' }, grep: /@electron|@either/ },
  ];
}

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
  projects: projects(),
});
