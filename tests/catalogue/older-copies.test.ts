import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { Cache } from '../../src/main/platform/catalogue/cache.ts';
import { loadSnapshot } from '../../src/main/platform/catalogue/load-snapshot.ts';
import { summaryOf } from '../../src/main/platform/catalogue/product-rows.ts';
import { migrations } from '../../src/main/platform/catalogue/schema.ts';
import { summariesOf } from '../../src/main/platform/catalogue/summaries.ts';
import { Store } from '../../src/main/platform/storage/sqlite.ts';
import { readProduct } from '../../src/marketplace/read-product.ts';

const products = [
  { productName: 'Hex bolts', packSize: 200, packUnit: 'piece' },
  { productName: 'Wire, 90 m coil' },
  { productName: 'Hammer' },
].map((fields, at) => readProduct(`A/B/C/key${at}`, { kPrice: 10, ...fields })!.product);
const asBefore = (value) =>
  JSON.stringify(value, (key, field) => (key === 'pack' || key === 'leadDays' ? undefined : field));
const listings = products.map((product) => ({ product, starCounts: [0, 0, 0, 0, 0] }));

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'wholesale-cache-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

function expectPacks(cache: Cache) {
  const summaries = summariesOf(cache, [1, 2, 3]);
  const stored = cache.prepare('select listing from products order by id').pluck().all();
  cache.close();
  expect(summaries.map(({ pack }) => pack?.size)).toEqual([200, 90, undefined]);
  expect(summaries).toEqual(products.map(summaryOf));
  expect(stored).toEqual(listings.map((listing) => JSON.stringify(listing)));
}

it('adds packs to a cache that was made without them', () => {
  const folder = newFolder();
  const old = new Store(join(folder, 'catalogue.sqlite'), {
    migrations: migrations.slice(0, 3),
    durable: false,
  });
  for (const [at, listing] of listings.entries()) {
    old
      .prepare("insert into products values (?, ?, '', 'listed', 1, 1, null, ?)")
      .run(at + 1, listing.product.key, asBefore(listing));
    old
      .prepare('insert into summaries values (?, ?)')
      .run(at + 1, asBefore(summaryOf(listing.product)));
  }
  old.close();
  expectPacks(new Cache(folder));
});

it('adds packs to a snapshot that was published without them', async () => {
  const cache = new Cache(newFolder());
  const lines = [{ time: 1, seen: [] }, ...listings].map((line) => `${asBefore(line)}\n`);
  const file = new Uint8Array(brotliCompressSync(lines.join('')));
  await loadSnapshot(cache, { file, takenAt: 1, ticket: 1, newer: new Set() }, () => {});
  expectPacks(cache);
});
