import { expect, onTestFinished, test } from 'vitest';
import { Cache, DamagedCache } from '../../src/main/platform/catalogue/cache.ts';
import { allProducts, summaryOf } from '../../src/main/platform/catalogue/product-rows.ts';
import { saveProducts, sighting } from '../../src/main/platform/catalogue/save-products.ts';
import { summariesOf } from '../../src/main/platform/catalogue/summaries.ts';
import { keyOf, record, temporaryFolder } from './support.ts';

const RECORDS = [
  record('Helmet', { description: 'Long', ratings: { someone: 4 }, size: 'S,M', kPrice: 99.95 }),
  record('हेलमेट 🪖 ,"description":"x"}}', { brand: '\\",\\"description\\":', kPrice: '100.50' }),
  record('Half a pair \ud83e', { color: 'Nul \0 inside', gstRate: 0.25 }),
  record('Hidden', { productAuth: false }),
];

function open(folder = temporaryFolder()) {
  const cache = new Cache(folder);
  onTestFinished(() => cache.close());
  return cache;
}

function save(cache: Cache, records: (object | null)[]) {
  const found = records.map((each, at) => sighting(`A/B/C/${keyOf(at)}`, each));
  saveProducts(cache, found, cache.takeTicket(), { kind: 'feed' });
  return [...allProducts(cache)].map(summaryOf);
}

test("a summary is its product's own fields, whatever its texts hold, in the order asked for", () => {
  const cache = open();
  const [first, second, third] = save(cache, RECORDS);
  expect(third).toBeDefined();
  expect(summariesOf(cache, [3, 4, 1, 99, 2])).toStrictEqual([third, first, second]);
});

test('summaries follow changes, withdrawals, deletions and approvals', () => {
  const cache = open();
  save(cache, RECORDS);
  const changed = record('Helmet', { kPrice: 120 });
  save(cache, [changed, record('Withdrawn', { productAuth: false }), null, record('Approved')]);
  expect(summariesOf(cache, [1, 2, 3, 4])).toMatchObject([
    { name: 'Helmet', price: 12_000 },
    { name: 'Approved' },
  ]);
});

test('a cache from before the summaries gains them, and still reports its damage', () => {
  const folder = temporaryFolder();
  const old = open(folder);
  const [first, , third] = save(old, RECORDS);
  old.connection.exec(`update products set listing = '{"product":' where id = 2`);
  old.connection.exec(`drop table summaries; drop table freshReads; create table scanTasks (id);
    pragma user_version = 1`);

  const cache = open(folder);
  expect(summariesOf(cache, [1, 3, 4])).toEqual([first, third]);
  expect(() => summariesOf(cache, [2])).toThrow(DamagedCache);
});
