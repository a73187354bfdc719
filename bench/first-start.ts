// The first start of the desktop app, on an empty data folder: the sandbox makes its sample
// catalogue, and the desk downloads and indexes it.
//
//   npm run bench -- first-start [--products N] [--json]

import { parseArgs } from 'node:util';
import { SANDBOX_PROCESS } from '../src/main/hosts/identity.ts';
import { DEFAULT_PRODUCTS } from '../src/main/hosts/launch.ts';
import {
  describeMachine,
  DesktopApp,
  prepareElectron,
  PRODUCT_LINK,
  scratchFolder,
} from './app/desktop-app.ts';
import { report } from './app/report.ts';

const { values: options } = parseArgs({
  options: {
    products: { type: 'string', default: String(DEFAULT_PRODUCTS) },
    json: { type: 'boolean', default: false },
  },
});

const flags = [`--data-dir=${scratchFolder()}`, `--products=${options.products}`];
const app = await DesktopApp.launch(await prepareElectron(), flags);
try {
  const opened = await app.windowOpenedAt();
  const seconds = (): number => (Date.now() - opened) / 1000;
  const peak = { main: 0, renderer: 0, sandbox: 0 };
  const sampleMemory = async (): Promise<void> => {
    for (const { type, name, memory } of await app.processes()) {
      const who =
        type === 'Browser'
          ? 'main'
          : type === 'Tab'
            ? 'renderer'
            : name === SANDBOX_PROCESS && 'sandbox';
      if (who) peak[who] = Math.max(peak[who], memory.workingSetSize / 1024);
    }
  };

  const [firstProducts, synced] = await Promise.all([
    app.page.locator(PRODUCT_LINK).first().waitFor().then(seconds),
    app.untilSynced(sampleMemory).then(seconds),
  ]);
  const { products } = await app.call('catalogue.progress');
  const judged = Number(options.products) === DEFAULT_PRODUCTS;
  const limit = (value: number): { limit?: number } => (judged ? { limit: value } : {});
  report(options.json, describeMachine(), [
    { name: 'approved products', value: products, unit: '' },
    { name: 'window to first products', value: firstProducts, unit: 's', ...limit(15) },
    { name: 'window to end of sync', value: synced, unit: 's', ...limit(60) },
    { name: 'desk, peak RSS', value: await app.deskPeakMegabytes(), unit: 'MB', ...limit(400) },
    { name: 'main process, highest RSS seen', value: peak.main, unit: 'MB' },
    { name: 'renderer, highest RSS seen', value: peak.renderer, unit: 'MB' },
    { name: 'sandbox, highest RSS seen', value: peak.sandbox, unit: 'MB' },
  ]);
} finally {
  await app.electron.close();
}
