import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ElectronApplication } from '@playwright/test';
import type { MarketplaceAddress } from '../../src/domain/marketplace.ts';
import { productPath } from '../../src/domain/product.ts';
import { SANDBOX_ACCOUNTS, SANDBOX_PASSWORD } from '../../src/domain/sandbox-accounts.ts';
import { productFieldUpdates } from '../../src/marketplace/catalogue-feed.ts';
import { connectMarketplace } from '../../src/main/platform/firebase/connection.ts';
import { DESK_PROCESS } from '../../src/main/hosts/identity.ts';
import { DesktopApp, scratchFolder } from './desktop-app.ts';

const CHANGED = 100;
const NEW_WORDS = ['quokka', 'narwhal', 'axolotl', 'pangolin', 'ocelot'];

/** Has the app start its desk through counting-desk.js. */
function countProductReads(electron: ElectronApplication, tally: string): void {
  const counter = { file: join(import.meta.dirname, 'counting-desk.js'), tally, of: DESK_PROCESS };
  void electron.evaluate(({ utilityProcess }, { file, tally, of }) => {
    const fork = utilityProcess.fork.bind(utilityProcess);
    utilityProcess.fork = (entry, args, options) =>
      options?.serviceName === of
        ? fork(file, [entry, tally], options)
        : fork(entry, args, options);
  }, counter);
}

/** Renames products in one write, several times. Each time runs until a search finds them all. */
async function timeRenames(app: DesktopApp, address: MarketplaceAddress): Promise<number[]> {
  const operator = connectMarketplace(address);
  await operator.auth.signInWithPassword(SANDBOX_ACCOUNTS.operator.email, SANDBOX_PASSWORD);
  const times: number[] = [];
  for (const [round, word] of NEW_WORDS.entries()) {
    const { items } = await app.call('catalogue.search', { pageSize: CHANGED, page: round + 1 });
    const updates = items.map((product) =>
      productFieldUpdates(productPath(product), { productName: `${product.name} ${word}` }),
    );
    await operator.rest.update(Object.assign({}, ...updates));
    const writtenAt = performance.now();
    while ((await app.call('catalogue.search', { text: word })).exactTotal < CHANGED)
      await app.page.waitForTimeout(20);
    times.push(performance.now() - writtenAt);
  }
  await operator.close();
  return times;
}

/** `flags` name a data folder that has the catalogue. */
export async function timeChanges(
  executable: string,
  flags: string[],
  address: MarketplaceAddress,
): Promise<{ times: number[]; downloadsEach: number }> {
  const tally = join(scratchFolder(), 'reads');
  const app = await DesktopApp.launch(executable, flags, (started) =>
    countProductReads(started, tally),
  );
  try {
    await app.untilSynced();
    while ((await app.call('app.status')).connection !== 'online')
      await app.page.waitForTimeout(50);
    writeFileSync(tally, '');
    const times = await timeRenames(app, address);
    return { times, downloadsEach: statSync(tally).size / NEW_WORDS.length };
  } finally {
    await app.electron.close();
  }
}
