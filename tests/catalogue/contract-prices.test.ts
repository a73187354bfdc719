import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Cache } from '../../src/main/platform/catalogue/cache.ts';
import { saveProducts, sighting } from '../../src/main/platform/catalogue/save-products.ts';
import { keyOf, openTestCatalogue, record, temporaryFolder } from './support.ts';

test('contract prices are in every read, in no file, and go when their company does', async () => {
  const folder = temporaryFolder();
  const cache = new Cache(folder);
  const found = [record('Brass valve', { productId: 'BV-1' }), record('Tap', { kPrice: 90 })].map(
    (own, n) => sighting(`Industrial/Safety/General/${keyOf(n)}`, own),
  );
  saveProducts(cache, found, cache.takeTicket(), { kind: 'feed' });
  cache.close();
  const catalogue = openTestCatalogue(null, folder);
  const { handlers, events, search } = catalogue;
  const key = keyOf(0);
  const contracts = [
    { contractId: 'private-terms', price: 8_000, left: null, until: '2999-12-31' },
  ];
  let agreed = new Map([[key, contracts]]);
  catalogue.setContractPrices(() => agreed);

  const page = (await handlers['catalogue.product']({ key }))!;
  const reads = [
    catalogue.find([key]).get(key),
    catalogue.findByCode('BV-1')[0],
    catalogue.list({ sort: 'price-asc' }).items[0],
    catalogue.match('brass valve').candidates[0],
    (await search({ price: { max: 8_000 } })).items[0],
    (await handlers['catalogue.suggest']({ text: 'valve' })).products[0],
    (await handlers['catalogue.compare']({ keys: [key] }))[0],
    (await handlers['catalogue.shelves'](undefined)).newArrivals.find((own) => own.key === key),
    page.product,
    page.offers[0],
  ];
  for (const read of reads) expect(read).toMatchObject({ key, price: 10_000, contracts });
  expect(await handlers['catalogue.contractPrices']({ keys: [key, keyOf(1)] })).toEqual({
    [key]: contracts,
  });
  expect(await search({ contractsOnly: true })).toMatchObject({
    total: 1,
    facets: { contracts: 1 },
  });
  for (const file of readdirSync(folder, { recursive: true, withFileTypes: true }))
    if (file.isFile())
      expect(readFileSync(join(file.parentPath, file.name)).includes('private-terms')).toBe(false);

  await nextTurn();
  const topics: string[] = [];
  events.subscribe((event) => event.type === 'changed' && topics.push(...event.topics));
  agreed = new Map();
  events.changed('session');
  await expect.poll(() => topics).toContain('your-prices');
  const after = await search({ sort: 'price-asc' });
  expect(after.items.map(({ name }) => name)).toEqual(['Tap', 'Brass valve']);
  expect(after.facets.contracts).toBeNull();
  expect(JSON.stringify([after, catalogue.match('brass valve')])).not.toContain('private-terms');
});
