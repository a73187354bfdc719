// One desk's catalogue, from the sources in ROOT: desk.ts ROOT ADDRESS FOLDER sync|idle
// An idle day passes on mocked timers. It reports each sixth hour, for the office to scan.

import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { mock } from 'node:test';
import { pathToFileURL } from 'node:url';
import type { MarketplaceAddress } from '../../src/domain/marketplace.ts';
import type * as catalogueModule from '../../src/main/platform/catalogue/catalogue.ts';
import type * as eventsModule from '../../src/main/platform/events.ts';
import type * as connectionModule from '../../src/main/platform/firebase/connection.ts';
import { SETTINGS } from '../../src/marketplace/paths.ts';

export interface DeskRun {
  products: number;
  seconds: number;
  cpuSeconds: number;
  peakMegabytes: number;
}

const TICK = 15_000;
const [root = '', address = '', folder = '', task] = process.argv.slice(2);

const realTimeout = setTimeout;
const pause = (time: number) => new Promise((resolve) => realTimeout(resolve, time));
if (task === 'idle')
  mock.timers.enable({ apis: ['setTimeout', 'setInterval', 'Date'], now: Date.now() });

/** The release kept these modules in other folders. */
function load<Module>(...places: string[]): Promise<Module> {
  const file = places.map((place) => join(root, 'src/main', place)).find(existsSync)!;
  return import(pathToFileURL(file).href) as Promise<Module>;
}
const { openCatalogue } = await load<typeof catalogueModule>(
  'platform/catalogue/catalogue.ts',
  'catalogue/catalogue.ts',
);
const { Events } = await load<typeof eventsModule>('platform/events.ts', 'events.ts');
const { connectMarketplace } = await load<typeof connectionModule>(
  'platform/firebase/connection.ts',
  'marketplace/connection.ts',
);

const start = { time: performance.now(), cpu: process.cpuUsage() };
const marketplace = connectMarketplace(JSON.parse(address) as MarketplaceAddress);
const catalogue = openCatalogue({
  folder,
  marketplace: Promise.resolve(marketplace),
  events: new Events(),
  log: { info() {}, warn: console.error, error: console.error },
});
await catalogue.upToDate();
const { user, system } = process.cpuUsage(start.cpu);
const run: DeskRun = {
  products: catalogue.progress().products,
  seconds: (performance.now() - start.time) / 1000,
  cpuSeconds: (user + system) / 1e6,
  peakMegabytes: process.resourceUsage().maxRSS / 1024,
};

if (task === 'idle') {
  const settings = new Promise((resolve) => marketplace.live.watchValue(SETTINGS, resolve));
  for (let isThere = false; !isThere; mock.timers.tick(1))
    isThere = await Promise.race([settings.then(() => true), pause(5).then(() => false)]);
  for (let quarter = 0; quarter < 4; quarter++) {
    for (let time = 0; time < 6 * 3_600_000; time += TICK) {
      mock.timers.tick(TICK);
      await pause(1);
    }
    process.send!('scan');
    await once(process, 'message');
  }
  await pause(500);
  if (catalogue.progress().phase !== 'current') throw new Error('The idle desk fell behind.');
}
await catalogue.close();
process.send!(run, () => process.exit());
