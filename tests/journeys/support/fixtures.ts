import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { DeskApp } from './desk-app.ts';
import { inBrowser, inElectron, inPackagedApp } from './hosts.ts';
import { SharedSandbox } from './shared-sandbox.ts';
import { Watch } from './watch.ts';

export { expect } from '@playwright/test';
export { newBuyer } from '../../support/desk-driver.ts';
export type { DeskApp } from './desk-app.ts';
export { expectAccessible, screenshot } from './looks.ts';

const HOSTS = { browser: inBrowser, electron: inElectron, packaged: inPackagedApp };

export interface JourneyOptions {
  host: keyof typeof HOSTS;
}

interface DeskOptions extends Partial<JourneyOptions> {
  /** In place of the flag that names the shared sandbox. Each start reads it anew. */
  args?: string[];
  env?: Record<string, string>;
}

interface Fixtures extends JourneyOptions {
  watch: Watch;
  sandbox: SharedSandbox;
  /** Starts a desk on a new data folder, and does not wait for its catalogue. */
  openDesk(options?: DeskOptions): Promise<DeskApp>;
  /** A desk with its catalogue synced and nobody signed in. `page` is its window. */
  desk: DeskApp;
}

export const test = base.extend<Fixtures, { scratch: string; runSandbox: SharedSandbox }>({
  host: ['browser', { option: true }],

  scratch: [
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), 'wholesale-journeys-'));
      await use(folder);
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
    { scope: 'worker' },
  ],

  runSandbox: [
    async ({ scratch }, use) => {
      const sandbox = new SharedSandbox(scratch);
      await use(sandbox);
      await sandbox.stop();
    },
    { scope: 'worker' },
  ],

  watch: async ({ host }, use) => {
    test.skip(host === 'electron' && !process.env.WHOLESALE_TEST_ELECTRON, 'Needs Electron.');
    const watch = new Watch();
    await use(watch);
    expect(watch.faults).toEqual([]);
  },

  sandbox: async ({ runSandbox }, use) => {
    await runSandbox.start();
    await use(runSandbox);
  },

  openDesk: async ({ watch, host, browser, sandbox, scratch }, use, testInfo) => {
    const desks: DeskApp[] = [];
    await use(async ({ host: chosen = host, args, env } = {}) => {
      const dataDir = mkdtempSync(join(scratch, 'desk-'));
      const flags = () => [`--data-dir=${dataDir}`, ...(args ?? [`--marketplace=${sandbox.file}`])];
      const desk = new DeskApp(dataDir, (previous) =>
        HOSTS[chosen]({ dataDir, args: flags(), env, browser, watch, previous }),
      );
      await desk.start();
      desks.push(desk);
      return desk;
    });
    for (const [index, desk] of desks.entries()) {
      if (testInfo.status !== testInfo.expectedStatus) {
        const path = testInfo.outputPath(`desk-${index + 1}.png`);
        await desk.page.screenshot({ path }).catch(() => {});
      }
      await desk.stop();
      await desk.page
        .context()
        .close()
        .catch(() => {});
    }
  },

  desk: async ({ openDesk }, use) => {
    const desk = await openDesk();
    await desk.catalogueSynced();
    await use(desk);
  },

  page: ({ desk }, use) => use(desk.page),
});
