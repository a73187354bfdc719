import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import {
  chromium,
  expect,
  type Browser,
  type ElectronApplication,
  type Page,
} from '@playwright/test';
import { electronFlags } from '../../../bin/launcher/electron.js';
import { packageRoot } from '../../../src/main/platform/entries.ts';
import { launchElectron } from './launch-electron.ts';
import { startNode } from './node-process.ts';
import { ELECTRON_ENV, LOCAL_ONLY, type Watch } from './watch.ts';

/** This checkout, or a copy that npm has installed elsewhere. */
const appFolder = process.env.WHOLESALE_INSTALLED_PACKAGE ?? packageRoot;
const VIEWPORT = { width: 1366, height: 768 };

export interface Launch {
  dataDir: string;
  args: string[];
  env?: Record<string, string>;
  browser: Browser;
  watch: Watch;
  /** The earlier run of this desk, on a restart. */
  previous?: Running;
}

export interface Running {
  page: Page;
  origin: string;
  electron?: ElectronApplication;
  stop(): Promise<void>;
}

/** Starts `wholesale --browser` and resolves once it has printed its address. */
export async function serveBrowserHost(args: string[], env: Launch['env'] = {}) {
  const command = [join(appFolder, 'out/main/cli.js'), '--browser', '--no-open', ...args];
  const host = startNode(command, env);
  return {
    url: new URL(await host.printed(/http:\S+/)),
    async stop() {
      process.stderr.write((await host.stop()).stderr);
    },
  };
}

/** A restart keeps the port and the tab, so `page` stays the same. */
export async function inBrowser({ args, env, browser, watch, previous }: Launch): Promise<Running> {
  const port = previous ? new URL(previous.origin).port : '0';
  const host = await serveBrowserHost([...args, `--port=${port}`], env);
  const { origin } = host.url;
  const page =
    previous?.page ??
    (await browser.newPage({
      baseURL: origin,
      viewport: VIEWPORT,
      locale: 'en-IN',
      // Each click and each check of colours would wait for a transition. Electron keeps them.
      reducedMotion: 'reduce',
    }));
  if (!previous) watch.observe(page.context());
  await page.goto(host.url.href).catch(async (error) => {
    await host.stop();
    throw error;
  });
  return {
    page,
    origin,
    async stop() {
      for (const tab of page.context().pages()) await tab.goto('about:blank');
      await host.stop();
    },
  };
}

export async function inElectron({ args, env, watch }: Launch): Promise<Running> {
  const { electron, page } = await launchElectron({
    executablePath: process.env.WHOLESALE_TEST_ELECTRON!,
    args: [appFolder, ...args],
    env,
    timeout: 120_000,
    beforeWindow(app) {
      watch.observe(app.context());
      // Else a fault at start-up would show only in a dialog that nobody sees.
      app.on('console', (message) => message.type() === 'error' && console.error(message.text()));
    },
  });
  page.setDefaultTimeout(30_000);
  return { page, origin: 'app://wholesale', electron, stop: () => electron.close() };
}

/** Starts the app on a data folder that has it open, and waits for that second start to end. */
export async function startElectronAgain(dataDir: string, ...args: string[]) {
  const command = [...electronFlags(), appFolder, `--data-dir=${dataDir}`, ...args];
  await promisify(execFile)(process.env.WHOLESALE_TEST_ELECTRON!, command, { env: ELECTRON_ENV });
}

/** Its fuses keep debuggers from the main process, so only the window can be driven. */
export async function inPackagedApp({ dataDir, args, env, watch }: Launch): Promise<Running> {
  const portFile = join(dataDir, 'electron', 'DevToolsActivePort');
  rmSync(portFile, { force: true });
  const flags = [...electronFlags(), ...LOCAL_ONLY, '--remote-debugging-port=0', ...args];
  const child = spawn(process.env.WHOLESALE_PACKAGED_APP!, flags, {
    env: { ...ELECTRON_ENV, ...env },
    stdio: 'ignore',
  });
  const exited = once(child, 'exit');
  try {
    await expect(() => expect(readFileSync(portFile, 'utf8')).toContain('\n')).toPass({
      timeout: 120_000,
      intervals: [100],
    });
    const port = parseInt(readFileSync(portFile, 'utf8'));
    const debuggerUrl = `http://127.0.0.1:${port}`;
    // Playwright can wait for ever on a window that it meets during its first navigation.
    await expect(async () => {
      const [{ title }] = await (await fetch(`${debuggerUrl}/json/list`)).json();
      expect(title).toContain('Wholesale');
    }).toPass({ timeout: 120_000, intervals: [100] });
    const app = await chromium.connectOverCDP(debuggerUrl);
    const context = app.contexts()[0]!;
    watch.observe(context);
    const page = context.pages()[0]!;
    page.setDefaultTimeout(30_000);
    await page.waitForURL('app://wholesale/**');
    const session = await app.newBrowserCDPSession();
    return {
      page,
      origin: 'app://wholesale',
      async stop() {
        // The app quits without answering.
        session.send('Browser.close').catch(() => {});
        await exited;
      },
    };
  } catch (error) {
    child.kill();
    throw error;
  }
}
