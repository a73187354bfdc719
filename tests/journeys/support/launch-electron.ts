import { join } from 'node:path';
import { _electron, type ElectronApplication } from '@playwright/test';
import { electronFlags } from '../../../bin/launcher/electron.js';
import { ELECTRON_ENV, LOCAL_ONLY } from './watch.ts';

interface ElectronLaunch {
  executablePath: string;
  /** The app's folder, then its flags. */
  args: string[];
  env?: Record<string, string>;
  timeout: number;
  beforeWindow?(electron: ElectronApplication): void;
}

/**
 * Playwright can wait for ever on a window that it meets during its first navigation. It holds an
 * app back for that reason, but not when it is given the program's path.
 */
export async function launchElectron({ args, env, beforeWindow, ...options }: ElectronLaunch) {
  const hold = ['-r', join(import.meta.dirname, 'hold-start.cjs')];
  const electron = await _electron.launch({
    ...options,
    args: [...hold, ...electronFlags(), ...LOCAL_ONLY, ...args],
    env: { ...ELECTRON_ENV, ...env },
  });
  beforeWindow?.(electron);
  await electron.evaluate(({ app }) => app.emit('playwright-attached'));
  const page = await electron.firstWindow({ timeout: options.timeout });
  await page.waitForURL('app://wholesale/**', { timeout: options.timeout });
  return { electron, page };
}
