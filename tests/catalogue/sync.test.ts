import { closeSync, openSync, readFileSync, statSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import {
  afterAll,
  beforeAll,
  beforeEach,
  describe,
  expect,
  onTestFinished,
  test,
  vi,
} from 'vitest';
import { Cache } from '../../src/main/platform/catalogue/cache.ts';
import {
  allProducts,
  changesSince,
  latestRevision,
} from '../../src/main/platform/catalogue/product-rows.ts';
import { saveProducts, sighting } from '../../src/main/platform/catalogue/save-products.ts';
import {
  feedPages,
  productFieldUpdates,
  productUpdates,
} from '../../src/marketplace/catalogue-feed.ts';
import { RestDatabase } from '../../src/marketplace/rest.ts';
import { startTestSandbox, type TestSandbox } from '../support/sandbox.ts';
import { keyOf, many, openTestCatalogue, record, temporaryFolder } from './support.ts';

const HEAD = 'Industrial/Safety/Head Protection';
const HELMET = `${HEAD}/${keyOf(1)}`;
const GLOVE = 'Industrial/Safety/Gloves/SKU-7';
const MANIFEST = 'Admin/CatalogueSnapshot';
const LISTED = 614;
const eventually = { timeout: 20_000, interval: 20 };

let sandbox: TestSandbox;
beforeAll(async () => void (sandbox = await startTestSandbox()));
afterAll(() => sandbox.close());

beforeEach(async () => {
  await sandbox.update({
    [MANIFEST]: null,
    'Admin/CatalogueFeed': null,
    'Admin/ProductDetails': {
      Industrial: {
        Safety: {
          'Head Protection': {
            [keyOf(1)]: record('Yellow helmet', { color: 'Yellow' }),
            [keyOf(2)]: record('Red helmet', {
              color: 'Red',
              productAuth: 'true',
              kPrice: '1,299',
            }),
            [keyOf(3)]: record('Hidden helmet', { productAuth: false }),
            [keyOf(4)]: record('Priceless helmet', { kPrice: 'NA' }),
            Visors: many('Visor', 600, 100),
            '-A category among keys': many('Strap', 10, 1000),
          },
          Gloves: { 'SKU-7': record('Nitrile glove') },
        },
      },
      Uniform: { Apron: { Cotton: many('Apron', 1, 2000) } },
    },
  });
  await sandbox.publishCatalogue();
});

async function loaded(folder?: string) {
  const catalogue = openTestCatalogue(sandbox.address, folder);
  await catalogue.upToDate();
  return catalogue;
}

let template: Buffer | undefined;

/** As `loaded`, from a copy: each test starts with the same products, and a thread is slow to start. */
async function synced() {
  if (!template) {
    const first = await loaded();
    await first.close();
    template = readFileSync(join(first.folder, 'catalogue.sqlite'));
  }
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'catalogue.sqlite'), template);
  const cache = new Cache(folder);
  cache.setFact('snapshot', { takenAt: await sandbox.read(`${MANIFEST}/takenAt`), ticket: 1 });
  cache.close();
  return loaded(folder);
}

/** What is fetched from now on: the paths of single products, and how many snapshots. */
function watchDownloads() {
  const fetched = vi.spyOn(globalThis, 'fetch');
  onTestFinished(() => fetched.mockRestore());
  const urls = () => fetched.mock.calls.map(([url]) => decodeURIComponent(String(url)));
  return {
    snapshots: () => urls().filter((url) => url.includes('/o/Catalogue/')).length,
    products: () => urls().flatMap((url) => /ProductDetails\/(.+)\.json/.exec(url)?.[1] ?? []),
  };
}

const behindTheFeed = (path: string, value: unknown) =>
  sandbox.update({ [`Admin/ProductDetails/${path}`]: value });

describe('the snapshot', () => {
  test('brings products at both depths, and they are there after a restart offline', async () => {
    const first = await synced();
    expect(first.progress()).toMatchObject({ phase: 'current', products: LISTED, skipped: 1 });
    expect((await first.names('helmet')).sort()).toEqual(['Red helmet', 'Yellow helmet']);
    expect(first.find([keyOf(2), keyOf(3), 'unknown'])).toEqual(
      new Map([[keyOf(2), expect.objectContaining({ price: 129_900, kPrice: '1,299' })]]),
    );
    const page = await first.handlers['catalogue.product']({ key: keyOf(1) });
    expect(page?.colours.map(({ color }) => color)).toEqual(['Red', 'Yellow']);
    expect(page?.similar).toHaveLength(12);
    expect(page?.similar.map(({ name }) => name).join()).not.toContain('helmet');
    await first.close();

    const offline = openTestCatalogue(null, first.folder);
    expect((await offline.search()).total).toBe(LISTED);
    expect(await offline.names('nitrile')).toEqual(['Nitrile glove']);
    await expect(offline.refresh([HELMET], AbortSignal.abort())).rejects.toMatchObject({
      code: 'offline',
    });
  });

  test('changes since the index was saved are found after a restart offline', async () => {
    const first = await synced();
    await sandbox.update(productFieldUpdates(GLOVE, { productName: 'Latex glove' }));
    await sandbox.update(productFieldUpdates(HELMET, { productAuth: false }));
    await first.upToDate();
    await first.close();

    const offline = openTestCatalogue(null, first.folder);
    const shelves = await offline.handlers['catalogue.shelves'](undefined);
    expect(JSON.stringify(shelves)).not.toMatch(/Yellow helmet|Nitrile/);
    expect(await offline.names('latex')).toEqual(['Latex glove']);
    expect(await offline.names('helmet')).toEqual(['Red helmet']);
    expect(offline.progress().products).toBe(LISTED - 1);
  });

  test('is loaded once: what a seller site changed then comes through the feed', async () => {
    const catalogue = await synced();
    const downloads = watchDownloads();
    await behindTheFeed(HELMET, null);
    await behindTheFeed(`${GLOVE}/productName`, 'Latex\u2028glove');
    await sandbox.publishCatalogue();
    await expect.poll(() => catalogue.names('latex'), eventually).toHaveLength(1);
    expect(await catalogue.names('helmet')).toEqual(['Red helmet']);
    expect([downloads.snapshots(), downloads.products()]).toEqual([0, [GLOVE]]);

    // A new desk has those changes in its snapshot.
    expect(await (await loaded()).names('latex')).toHaveLength(1);
    expect([downloads.snapshots(), downloads.products()]).toEqual([1, [GLOVE]]);
  });

  test('is loaded again after more changes than the feed should carry', async () => {
    const catalogue = await synced();
    const downloads = watchDownloads();
    await behindTheFeed(`${HEAD}/Visors`, many('Shield', 2_001, 5_000));
    await sandbox.publishCatalogue();
    const expected = { phase: 'current', products: LISTED - 600 + 2_001 };
    await expect.poll(catalogue.progress, eventually).toMatchObject(expected);
    expect([downloads.snapshots(), downloads.products()]).toEqual([1, []]);
  });

  test('takes the place of a long backlog', async () => {
    const first = await synced();
    await first.close();
    for (const start of [5_000, 7_000]) {
      await behindTheFeed(`A/B/C${start}`, many('Shield', 1_001, start));
      await sandbox.publishCatalogue();
    }
    const downloads = watchDownloads();
    const catalogue = await loaded(first.folder);
    expect(catalogue.progress().products).toBe(LISTED + 2_002);
    expect([downloads.snapshots(), downloads.products()]).toEqual([1, []]);
  });

  test('a refresh loads it again, and undoes nothing that is newer', async () => {
    const catalogue = await synced();
    await sandbox.update(productFieldUpdates(GLOVE, { kPrice: 130 }));
    await behindTheFeed(`${HELMET}/kPrice`, 120);
    await Promise.all([catalogue.refresh([HELMET]), catalogue.upToDate()]);
    const cache = new Cache(catalogue.folder);
    onTestFinished(() => cache.close());
    saveProducts(cache, [sighting('A/B/C/stray', record('Stray'))], 0, { kind: 'feed' });
    const revision = latestRevision(cache);

    await catalogue.handlers['catalogue.rescan'](undefined);
    await catalogue.upToDate();
    expect(changesSince(cache, revision, 9)).toMatchObject([{ product: null }]);
    const found = [...catalogue.find([keyOf(1), 'SKU-7', 'stray']).values()];
    expect(found.map(({ price }) => price).sort()).toEqual([12_000, 13_000]);
  });

  test("an earlier version's cache needs it only if its scan is older than the office's", async () => {
    const first = await synced();
    await first.close();
    const downloads = watchDownloads();
    for (const [hours, snapshots] of [
      [2, 0],
      [-2, 1],
    ]) {
      const cache = new Cache(first.folder);
      cache.setFact('snapshot', null);
      cache.setFact('scannedAt', Date.now() + hours * 3_600_000);
      cache.close();
      await (await loaded(first.folder)).close();
      expect(downloads.snapshots()).toBe(snapshots);
    }
  });

  test('one that is damaged or missing is named, and the cache goes on until it is mended', async () => {
    const catalogue = await synced();
    await behindTheFeed(`${HEAD}/Visors`, null);
    await sandbox.set(MANIFEST, null);
    await expect(catalogue.upToDate()).rejects.toThrow('has not published its catalogue');
    await catalogue.close();

    await sandbox.publishCatalogue();
    const manifest = await sandbox.read(MANIFEST);
    await sandbox.set(`${MANIFEST}/sha256`, 'wrong');
    const again = openTestCatalogue(sandbox.address, catalogue.folder);
    for (const [fault, problem] of [
      [{ sha256: 'wrong' }, 'arrived damaged'],
      [{ bytes: 10 }, 'arrived damaged'],
      [{ file: 'Catalogue/none' }, 'is missing'],
      [{ file: 'Evidence/other' }, 'names no usable'],
      [{ format: 2 }, 'Update Wholesale'],
    ]) {
      await sandbox.update({
        [MANIFEST]: { ...manifest, ...fault },
        ...productFieldUpdates(GLOVE, { productName: problem }),
      });
      await again.handlers['catalogue.rescan'](undefined);
      // The check that was under way may have read the manifest before.
      await again.upToDate().catch(() => {});
      await expect(again.upToDate()).rejects.toThrow(problem);
      expect(again.progress()).toMatchObject({ phase: 'failed', products: LISTED });
      expect(again.find(['SKU-7']).get('SKU-7').name).toBe(problem);
    }

    await sandbox.publishCatalogue();
    const mended = { phase: 'current', problem: null, products: LISTED - 600 };
    await expect.poll(again.progress, eventually).toMatchObject(mended);
  });

  test('two openers share one cache', async () => {
    const app = openTestCatalogue(sandbox.address);
    const command = openTestCatalogue(sandbox.address, app.folder);
    await Promise.all([app.upToDate(), command.upToDate()]);
    expect([app.progress().products, command.progress().products]).toEqual([LISTED, LISTED]);
    await command.close();
  });
});

describe('changes', () => {
  test('arrive live through the feed, and only they are downloaded', async () => {
    const catalogue = await synced();
    const get = vi.spyOn(RestDatabase.prototype, 'get');
    const moved = `Uniform/Worker/Headwear/${keyOf(2)}`;
    await sandbox.update({
      ...productFieldUpdates(GLOVE, { productAuth: false }),
      ...productUpdates(HELMET, null),
      ...productUpdates(`${HEAD}/${keyOf(2)}`, null),
      ...productUpdates(moved, record('Moved helmet')),
    });
    await expect.poll(() => catalogue.names('helmet'), eventually).toEqual(['Moved helmet']);
    expect(await catalogue.names('nitrile')).toEqual([]);
    await catalogue.upToDate();
    const paths = get.mock.calls
      .map(([path]) => path)
      .filter((path) => path.includes('ProductDetails'));
    get.mockRestore();
    expect(paths.sort()).toEqual([GLOVE, moved].map((path) => `Admin/ProductDetails/${path}`));

    // A cart may still hold the old path.
    await catalogue.refresh([`${HEAD}/${keyOf(2)}`]);
    expect(catalogue.find([keyOf(2)]).get(keyOf(2))?.categories[0]).toBe('Uniform');
  });

  test('opening a product reads it afresh', async () => {
    const catalogue = await synced();
    await sandbox.set(`Admin/ProductDetails/${HELMET}/kPrice`, 120);
    const price = async () =>
      (await catalogue.handlers['catalogue.product']({ key: keyOf(1) }))?.product.price;
    expect(await price()).toBe(10_000);
    await expect.poll(price, eventually).toBe(12_000);
  });

  test('the feed pages through thousands of entries with one time', async () => {
    const entry = (n: number) => ({ at: n < 2_100 ? 5 : 6, path: `A/B/C/k${n}`, deleted: false });
    const feed = Object.fromEntries(Array.from({ length: 2_105 }, (_, n) => [`k${n}`, entry(n)]));
    await sandbox.set('Admin/CatalogueFeed', { ...feed, odd: { at: 'soon', path: 'A/B/C/odd' } });
    const keys = [];
    for await (const page of feedPages(new RestDatabase(sandbox.address), 0))
      keys.push(...page.map(({ key }) => key));
    expect(keys.sort()).toEqual(Object.keys(feed).sort());
  });

  test('a slow answer does not replace a later one', () => {
    const cache = new Cache(temporaryFolder());
    const [early, late] = [cache.takeTicket(), cache.takeTicket()];
    saveProducts(cache, [sighting(HELMET, record('New'))], late, { kind: 'feed' });
    saveProducts(cache, [sighting(HELMET, record('Old'))], early, { kind: 'snapshot' });
    expect([...allProducts(cache)].map(({ name }) => name)).toEqual(['New']);
    cache.close();
  });
});

describe('damage', () => {
  const inCache = (statement: string) => (folder: string) => {
    const cache = new Cache(folder);
    cache.connection.exec(statement);
    cache.close();
  };
  function overwriteMiddle(folder: string) {
    const file = join(folder, 'catalogue.sqlite');
    const { size } = statSync(file);
    const handle = openSync(file, 'r+');
    writeSync(handle, Buffer.alloc(size / 2, 7), 0, size / 2, size / 4);
    closeSync(handle);
  }

  test.for([
    [
      'a file of rubbish',
      (folder: string) => writeFileSync(join(folder, 'catalogue.sqlite'), 'x'.repeat(999)),
    ],
    ['overwritten pages', overwriteMiddle],
    ['a damaged index', inCache('update indexChunks set bytes = zeroblob(length(bytes))')],
    ['a newer version', inCache('pragma user_version = 99')],
  ] as const)('%s is repaired', async ([, damage]) => {
    const first = await synced();
    await first.close();
    damage(first.folder);

    const catalogue = openTestCatalogue(sandbox.address, first.folder);
    const listed = async () => (await catalogue.search({ pageSize: 1_000 })).items.length;
    await expect.poll(listed, eventually).toBe(LISTED);
    expect(catalogue.warnings).not.toEqual([]);
  });
});
