// Drives the built desktop app in real Electron, for the measurements that need its window.

import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ElectronApplication, Page } from '@playwright/test';
import type { ProcessMetric } from 'electron';
import { ensureBuilt } from '../../bin/launcher/build.js';
import { findElectron } from '../../bin/launcher/electron.js';
import type { Bridge } from '../../src/domain/api/call.ts';
import type { CallName, Input, Output } from '../../src/domain/api/index.ts';
import { DESK_PROCESS } from '../../src/main/hosts/identity.ts';
import { packageRoot } from '../../src/main/platform/entries.ts';
import { launchElectron } from '../../tests/journeys/support/launch-electron.ts';

export const PRODUCT_LINK = 'main a[href^="/product-details/"]';
const PATIENCE = 30 * 60_000;

export async function prepareElectron(): Promise<string> {
  await ensureBuilt();
  const executable = await findElectron();
  if (!executable) throw new Error('This measurement needs Electron and a display.');
  return executable;
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'wholesale-bench-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export class DesktopApp {
  readonly electron: ElectronApplication;
  readonly page: Page;

  private constructor(electron: ElectronApplication, page: Page) {
    this.electron = electron;
    this.page = page;
  }

  static async launch(
    executablePath: string,
    args: string[],
    beforeWindow?: (electron: ElectronApplication) => void,
  ): Promise<DesktopApp> {
    const { electron, page } = await launchElectron({
      executablePath,
      args: [packageRoot, ...args],
      timeout: PATIENCE,
      beforeWindow,
    });
    page.setDefaultTimeout(PATIENCE);
    return new DesktopApp(electron, page);
  }

  async call<Name extends CallName>(name: Name, input?: Input<Name>): Promise<Output<Name>> {
    const result = await this.page.evaluate(
      (call) => (window as unknown as { wholesale: Bridge }).wholesale.call(call.name, call.input),
      { name: name as string, input: input as unknown },
    );
    if (!result.ok) throw new Error(`${name}: ${result.error.message}`);
    return result.value as Output<Name>;
  }

  /** When the window began to load its page, on the clock of `Date.now`. */
  windowOpenedAt(): Promise<number> {
    return this.page.evaluate(() => performance.timeOrigin);
  }

  async untilSynced(onPoll?: () => Promise<void>): Promise<void> {
    for (;;) {
      const progress = await this.call('catalogue.progress');
      if (progress.phase === 'current') return;
      if (progress.phase === 'failed') throw new Error(`The sync failed: ${progress.problem}`);
      await onPoll?.();
      await sleep(200);
    }
  }

  /** The app's processes. The inspector loses an answer if memory is collected meanwhile. */
  async processes(): Promise<ProcessMetric[]> {
    try {
      return await this.electron.evaluate(({ app }) => app.getAppMetrics());
    } catch (error) {
      if (!String(error).includes('garbage collected')) throw error;
      return this.processes();
    }
  }

  /** The system's own high-water mark for the desk's process, its threads included. */
  async deskPeakMegabytes(): Promise<number> {
    const desk = (await this.processes()).find(({ name }) => name === DESK_PROCESS);
    if (!desk?.memory.peakWorkingSetSize) throw new Error("The desk's memory cannot be read.");
    return desk.memory.peakWorkingSetSize / 1024;
  }
}

export function describeMachine(): string {
  const load = loadavg()[0]!.toFixed(1);
  return `${cpus().length} × ${cpus()[0]?.model}, ${process.platform}, load average ${load}`;
}
