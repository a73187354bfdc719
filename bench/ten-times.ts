// The first sync in the desktop app, with the usual catalogue and with ten times as many products.
// It needs about 3 GB of disk.
//
//   npm run bench -- ten-times [--json]

import { formatCount } from '../src/domain/money.ts';
import { DEFAULT_PRODUCTS } from '../src/main/hosts/launch.ts';
import { describeMachine, DesktopApp, prepareElectron } from './app/desktop-app.ts';
import { startMarketplace } from './app/marketplace.ts';
import { report, type Figure } from './app/report.ts';

const executable = await prepareElectron();
const figures: Figure[] = [];

async function timeSync(products: number): Promise<number> {
  const marketplace = await startMarketplace(products);
  const app = await DesktopApp.launch(executable, marketplace.newDesk());
  try {
    await app.untilSynced();
    const seconds = (Date.now() - (await app.windowOpenedAt())) / 1000;
    const name = `${formatCount(products)} products`;
    const megabytes = await app.deskPeakMegabytes();
    figures.push(
      { name: `${name}: sync and index`, value: seconds, unit: 's' },
      { name: `${name}: desk, peak RSS`, value: megabytes, unit: 'MB', limit: 600 },
    );
    return seconds;
  } finally {
    await app.electron.close();
    await marketplace.release();
  }
}

const usual = await timeSync(DEFAULT_PRODUCTS);
const large = await timeSync(10 * DEFAULT_PRODUCTS);
figures.push({ name: 'time, large ÷ usual', value: large / usual, unit: '×', limit: 12 });
report(process.argv.includes('--json'), describeMachine(), figures);
