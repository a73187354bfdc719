import { expect, onTestFinished, test } from 'vitest';
import { bestOffer, goodsKey } from '../../src/domain/offers.ts';
import { Cache } from '../../src/main/platform/catalogue/cache.ts';
import { countOffers, offersOf } from '../../src/main/platform/catalogue/offer-rows.ts';
import { saveProducts, sighting } from '../../src/main/platform/catalogue/save-products.ts';
import { summariesOf } from '../../src/main/platform/catalogue/summaries.ts';
import { readProduct } from '../../src/marketplace/read-product.ts';
import { product } from '../domain/support.ts';
import { keyOf, record, temporaryFolder } from './support.ts';

const NAME = 'Voltek Wire 2.5 sq mm';
const WIRE = { brand: 'Voltek', color: 'Red', specifications: { Core: 'Copper', Volts: '1100 V' } };

function same(one: object, other: object) {
  const [a, b] = [one, other].map((fields, at) =>
    goodsKey(readProduct(`A/B/C/${keyOf(at)}`, record(NAME, { ...WIRE, ...fields }))!.product),
  );
  return a === b;
}

test.for([
  { sellerName: 'Another', productId: 'X-9', kPrice: 5, inStock: 0, packerDetails: 'Another' },
  { productName: 'WIRE, 2.5sq.mm', brand: 'VOLTEK', unit: 'Nos' },
  { specifications: { volts: '1100V', Core: 'copper' } },
])('the same goods: %j', (fields) => expect(same({}, fields)).toBe(true));

test.for([
  { productName: 'Voltek Wire 25 sq mm' },
  { productName: 'Voltek Wire 2/5 sq mm' },
  { productName: 'Voltek Wire+ 2.5 sq mm' },
  { brand: 'Other' },
  { color: 'Black' },
  { size: 'S,M' },
  { unit: 'coil' },
  { packSize: 90, packUnit: 'm' },
  { specifications: { Core: 'Aluminium', Volts: '1100 V' } },
  { specifications: { Core: 'Copper' } },
])('other goods: %j', (fields) => expect(same({}, fields)).toBe(false));

test.for([
  ['Safety helmet', '', false],
  ['Safety helmet', 'Generic', false],
  ['Hex bolt SS304 M10x50', '', false],
  ['Toner TN-2365', '', true],
] as const)('%s of brand "%s" from two sellers is one: %s', ([productName, brand, isSame]) =>
  expect(same({ productName, brand }, { productName, brand })).toBe(isSame),
);

test('the best offer is the cheapest that can supply', () => {
  const offers = [
    product({ key: 'dear', price: 300 }),
    product({ key: 'bulk', price: 200, minOrderQty: 50 }),
    product({ key: 'few', price: 250, stock: 5 }),
    product({ key: 'none', price: 100, stock: 0 }),
  ];
  const best = [undefined, 3, 10, 60, 900].map((quantity) => bestOffer(offers, quantity).key);
  expect(best).toEqual(['bulk', 'few', 'dear', 'bulk', 'bulk']);
});

test('offers come cheapest first, follow a change, and are found in an older cache', () => {
  const folder = temporaryFolder();
  const cache = new Cache(folder);
  onTestFinished(() => cache.close());
  const save = (...records: object[]) => {
    const found = records.map((each, at) => sighting(`A/B/C/${keyOf(at)}`, each));
    saveProducts(cache, found, cache.takeTicket(), { kind: 'feed' });
    return summariesOf(cache, [1, 2, 3]);
  };
  const wire = (kPrice: number, more = {}) => record(NAME, { ...WIRE, kPrice, ...more });
  const all = save(wire(9), wire(7), wire(8, { color: 'Black' }));
  const offers = offersOf(cache, { add: (products) => products }, all);
  const prices = [...offers.values()].map((each) => each.map(({ price }) => price));
  expect(prices).toEqual([[700, 900], [700, 900], [800]]);
  const changed = countOffers(cache, save(wire(9, { color: 'Black' })));
  expect(changed.map(({ offerCount }) => offerCount)).toEqual([2, 1, 2]);

  cache.connection.exec(`drop index summariesByGoods; alter table summaries drop column goods;
    update summaries set summary = json_remove(summary, '$.goods'); pragma user_version = 4`);
  const migrated = new Cache(folder);
  onTestFinished(() => migrated.close());
  expect(countOffers(migrated, summariesOf(migrated, [1, 2, 3]))).toEqual(changed);
});
