// What a buyer waits for in the desktop app: typing, changed products, and a warm start.
//
//   npm run bench -- in-app [--quick] [--products N] [--json]

import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { Locator } from '@playwright/test';
import { packageRoot } from '../src/main/platform/entries.ts';
import { DEFAULT_PRODUCTS } from '../src/main/hosts/launch.ts';
import { timeChanges } from './app/changes.ts';
import {
  describeMachine,
  DesktopApp,
  prepareElectron,
  PRODUCT_LINK,
  scratchFolder,
} from './app/desktop-app.ts';
import { startMarketplace } from './app/marketplace.ts';
import { percentile, report, type Figure } from './app/report.ts';
import { timeStart } from './app/start-time.ts';
import { brands, queries, timeTyping } from './app/typing.ts';

const { values: options } = parseArgs({
  options: {
    quick: { type: 'boolean', default: false },
    products: { type: 'string', default: String(DEFAULT_PRODUCTS) },
    json: { type: 'boolean', default: false },
  },
});

/** A first sync is over in too few keys for a p95, so several are pooled. */
const { STARTS, FIRST_SYNCS, MOST_KEYS } = options.quick
  ? { STARTS: 5, FIRST_SYNCS: 1, MOST_KEYS: 40 }
  : { STARTS: 25, FIRST_SYNCS: 6, MOST_KEYS: Infinity };

/** The first of `texts`, as many as hold the keys that a figure is to have. */
function enough(texts: string[]): string[] {
  return texts.filter((_, index) => texts.slice(0, index).join('').length < MOST_KEYS);
}

const executable = await prepareElectron();
const marketplace = await startMarketplace(Number(options.products));
const figures: Figure[] = [];

function noteKeys(what: string, times: number[]): void {
  if (times.length === 0) return void figures.push({ name: `keys to ${what}`, value: 0, unit: '' });
  const name = `key to ${what}, ${times.length} keys`;
  figures.push(
    { name: `${name}, p50`, value: percentile(times, 0.5), unit: 'ms' },
    { name: `${name}, p95`, value: percentile(times, 0.95), unit: 'ms', limit: 50 },
  );
}

const searchBox = ({ page }: DesktopApp): Locator =>
  page.getByRole('combobox', { name: 'Search for products' });

/** The keys' times, and the seconds from the window to the end of the sync. */
async function typeDuringFirstSync(texts: string[]): Promise<[number[], number]> {
  const app = await DesktopApp.launch(executable, marketplace.newDesk());
  try {
    await app.page.locator(PRODUCT_LINK).first().waitFor();
    let syncing = true;
    const openedAt = await app.windowOpenedAt();
    const synced = app.untilSynced().finally(() => (syncing = false));
    return await Promise.all([
      timeTyping(searchBox(app), texts, () => syncing),
      synced.then(() => (Date.now() - openedAt) / 1000),
    ]);
  } finally {
    await app.electron.close();
  }
}

/**
 * Types at rest, and then while the catalogue is loaded again and again. Unlike in a first sync,
 * every key has results to draw.
 */
async function typeInto(
  app: DesktopApp,
  box: Locator,
  what: string,
  texts: string[],
): Promise<void> {
  const half = texts.length / 2;
  noteKeys(what, await timeTyping(box, enough(texts.slice(0, half))));

  let isTyping = true;
  const polls = { all: 0, syncing: 0 };
  async function syncMeanwhile(): Promise<void> {
    while (isTyping) {
      await app.call('catalogue.rescan');
      await sleep(200);
      await app.untilSynced(async () => void (polls.all++, polls.syncing++));
      polls.all++;
    }
  }
  const typed = timeTyping(box, enough(texts.slice(half))).finally(() => (isTyping = false));
  noteKeys(`${what} during syncs`, (await Promise.all([typed, syncMeanwhile()]))[0]);
  const value = (100 * polls.syncing) / polls.all;
  figures.push({ name: 'of that time, a sync was under way', value, unit: '%' });
}

const duringSyncs: number[] = [];
const syncSeconds: number[] = [];
for (let round = 0; round < FIRST_SYNCS; round++) {
  const [times, seconds] = await typeDuringFirstSync(queries.slice(round * 10));
  duringSyncs.push(...times);
  syncSeconds.push(seconds);
}
noteKeys(`suggestions during ${FIRST_SYNCS} first syncs`, duringSyncs);
figures.push({
  name: 'first sync under constant typing, median',
  value: percentile(syncSeconds, 0.5),
  unit: 's',
});

const flags = marketplace.newDesk();
const app = await DesktopApp.launch(executable, flags);
try {
  const { page } = app;
  await app.untilSynced();
  const box = searchBox(app);
  await typeInto(app, box, 'suggestions', queries.slice(0, 40));
  await box.fill('');
  await box.press('Enter');
  const brandBox = page.getByLabel('Brand name');
  await typeInto(app, brandBox, 'cards', brands.slice(0, 32));
  await page.getByRole('button', { name: 'Show as a table' }).click();
  await typeInto(app, brandBox, 'table', brands.slice(32, 64));
} finally {
  await app.electron.close();
}

const changes = await timeChanges(executable, flags, marketplace.address).finally(() =>
  marketplace.release(),
);
figures.push(
  {
    name: '100 changes searchable, slowest of 5',
    value: Math.max(...changes.times),
    unit: 'ms',
    limit: 1000,
  },
  { name: '100 changes, products downloaded', value: changes.downloadsEach, unit: '', limit: 100 },
);

// The marketplace has stopped, so these starts cannot have waited for it.
const empty = [join(import.meta.dirname, 'app/empty-window'), `--user-data-dir=${scratchFolder()}`];
const starts = { empty: [] as number[], app: [] as number[] };
for (let round = 0; round < STARTS; round++) {
  starts.empty.push(await timeStart(executable, empty, 'shown'));
  starts.app.push(await timeStart(executable, [packageRoot, ...flags], 'products'));
}
const [emptyStart, warmStart] = [percentile(starts.empty, 0.5), percentile(starts.app, 0.5)];
// A start is compared with its neighbour, as the machine's speed drifts.
const ratios = starts.app.map((time, round) => time / starts.empty[round]!);
figures.push(
  { name: `empty window, median of ${STARTS}`, value: emptyStart, unit: 'ms' },
  { name: `warm start to products, median of ${STARTS}`, value: warmStart, unit: 'ms' },
  {
    name: 'warm start ÷ empty window, median pair',
    value: percentile(ratios, 0.5),
    unit: '×',
    limit: 2.5,
  },
);
report(options.json, describeMachine(), figures);
