import { readFileSync } from 'node:fs';
import { messageOf } from '../../../domain/refusal.ts';
import { builtFile } from '../../platform/entries.ts';
import { useNetwork } from '../../platform/network/use-network.ts';
import { plainRouter } from '../../platform/network/routes.ts';
import { openHostedDesk } from '../hosted-desk.ts';
import type { MarketplaceOptions } from '../marketplace.ts';
import { nodeHost } from '../node-host.ts';
import { systemPolicy } from '../policy/system-policy.ts';
import { serveInBrowser } from './server.ts';

export interface BrowserRun extends MarketplaceOptions {
  port: number;
  /** Whether to start the system's browser. */
  open: boolean;
  onReady(url: string): void;
  onTrouble(message: string): void;
}

/** Later signals are ignored: a terminal sends one to the launcher too, which passes it on. */
function stopRequested(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK']) process.on(signal, resolve);
  });
}

/** Serves the app until the process is told to stop. */
export async function runBrowserHost(run: BrowserRun): Promise<void> {
  const stopping = stopRequested();
  const host = nodeHost(run.dataDir, 'browser');
  const { WHOLESALE_DEV_SERVER: server, WHOLESALE_DEV_SECRET: secret } = process.env;
  useNetwork(plainRouter(host.managed), systemPolicy().authorities);
  const desk = openHostedDesk(run, host);
  process.on('unhandledRejection', (error) => host.log.error('Unhandled rejection', error));
  try {
    const served = await serveInBrowser({
      desk,
      log: host.log,
      port: run.port,
      rendererFolder: builtFile('renderer'),
      bridgeScript: readFileSync(builtFile('preload/browser.cjs'), 'utf8'),
      dev: server && secret ? { server, secret } : undefined,
    });
    run.onReady(served.url);
    if (run.open) await host.openExternal(served.url).catch((e) => run.onTrouble(messageOf(e)));
    await stopping;
    await served.close();
  } finally {
    await desk.close();
  }
}
