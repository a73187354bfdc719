import { describe, expect, it } from 'vitest';
import { isGstin, isHsn } from '../../src/domain/identifiers.ts';
import { isDatabaseKey, isPushKey } from '../../src/domain/ids.ts';
import { marketplaceSettingsSchema } from '../../src/domain/marketplace.ts';
import { recordPath } from '../../src/domain/product-record.ts';
import { readProduct } from '../../src/marketplace/read-product.ts';
import {
  samplePictures,
  sampleProducts,
  sampleSettings,
  sampleTaxonomy,
} from '../../src/sandbox/samples/index.ts';

const records = [...sampleProducts(10_000)];
const distinct = (list, pick) => new Set(list.map(pick));
const share = (test) => records.filter(test).length / records.length;

describe('the sample catalogue', () => {
  it('is the same every time, and a small one is the start of a large one', () => {
    expect([...sampleProducts(300)]).toEqual(records.slice(0, 300));
    expect([...sampleProducts(0)]).toEqual([]);
  });

  it('repeats no key or code, and no seller repeats a name', () => {
    for (const field of ['productKey', 'productId']) {
      expect(distinct(records, (record) => record[field]).size, field).toBe(records.length);
    }
    expect(distinct(records, ({ Uid, productName }) => Uid + productName).size).toBe(
      records.length,
    );
  });

  it('has sellers who compete for the same goods, on terms of their own', () => {
    const rivals = [...Map.groupBy(records, (record) => record.productName).values()].filter(
      (offers) => offers.length > 1,
    );
    expect(rivals.flat().length / records.length).toBeGreaterThan(0.5);
    const differing = (pick) => rivals.filter((offers) => distinct(offers, pick).size > 1).length;
    expect(differing((r) => JSON.stringify([r.brand, r.color, r.mrp, r.specifications]))).toBe(0);
    for (const field of ['kPrice', 'inStock', 'leadDays', 'minOrderQty'])
      expect(
        differing((record) => record[field]),
        field,
      ).toBeGreaterThan(100);
  });

  it('holds only records that the database takes and the desk can price and tax', () => {
    const faulty = records.filter((record) => {
      const { product } = readProduct(recordPath(record), record);
      const keys = [...product.categories, ...Object.keys(record.specifications)];
      return !(
        isPushKey(record.productKey) &&
        keys.every(isDatabaseKey) &&
        !Object.values(record).includes(undefined) &&
        !/undefined|[{}]/.test(record.productName) &&
        isGstin(record.gstNo) &&
        isHsn(record.hsnCode) &&
        [0, 5, 18].includes(product.gstRate) &&
        product.price / 100 === record.kPrice &&
        record.mrp >= record.kPrice &&
        (product.stock === 0 || product.stock >= product.minOrderQty)
      );
    });
    expect(faulty).toEqual([]);
  });

  it('has something to buy in every category of the taxonomy within 300 products', () => {
    const { L2, L3 } = sampleTaxonomy();
    const leaves = ['Industrial', 'Corporate-Gift', 'Uniform'].flatMap((first) =>
      Object.keys(L2[first]).flatMap((second) =>
        Object.keys(L2[second]).flatMap((third) =>
          Object.keys(L3[third] ?? { NA: true }).map((fourth) =>
            [first, second, third, fourth].join('/'),
          ),
        ),
      ),
    );
    const onSale = records
      .slice(0, 300)
      .filter((record) => record.productAuth && record.inStock > 0);
    expect(distinct(onSale, ({ L1, L2, L3, L4 }) => [L1, L2, L3, L4].join('/'))).toEqual(
      new Set(leaves),
    );
    expect(Object.keys(L2.Industrial)).toHaveLength(8);
    expect(Object.keys(L2['Corporate-Gift'])).toHaveLength(6);
    expect(Object.keys(L2.Uniform)).toHaveLength(5);
    expect(distinct(onSale, (record) => record.gstNo.slice(0, 2)).size).toBeGreaterThan(5);
    expect(onSale.filter((record) => record.productId === 'BRG.6204-2Z')).toHaveLength(1);
  });

  it('gives sizes to all uniforms and safety shoes', () => {
    const worn = records.filter(({ L1, L3 }) => L1 === 'Uniform' || L3 === 'Safety Shoes');
    expect(distinct(worn, (record) => record.size)).toEqual(
      new Set(['S,M,L,XL,2XL,3XL', 'S,M,L,XL', '6,7,8,9,10,11,12']),
    );
  });

  it.each([
    ['unapproved', (record) => !record.productAuth],
    ['sold out', (record) => record.inStock === 0],
    ['priced with paise', (record) => !Number.isInteger(record.kPrice)],
    ['named in Devanagari', (record) => /\p{Script=Devanagari}/u.test(record.productName)],
    ['sold from a minimum quantity', (record) => record.minOrderQty > 1],
    ['non-returnable', (record) => record.nonReturnable],
  ])('has a few products that are %s', (_, test) => {
    expect(share(test)).toBeGreaterThan(0.005);
    expect(share(test)).toBeLessThan(0.2);
  });

  it('lists a model in several colours, each with pictures of its own', () => {
    const helmets = records.filter((record) => record.L4 === 'Safety Helmets').slice(0, 3);
    expect(
      distinct(helmets, ({ productName, color }) => productName.replace(`, ${color}`, '')).size,
    ).toBe(1);
    const pictures = helmets.flatMap(samplePictures);
    expect(distinct(pictures, (picture) => picture.body()).size).toBe(12);
  });

  it("has no pictures for a seller's own product in the same category", () => {
    expect(samplePictures({ ...records[0], Uid: 'another-seller' })).toEqual([]);
  });

  it('has settings that the desk reads unchanged', () => {
    expect(marketplaceSettingsSchema.parse(sampleSettings)).toEqual(sampleSettings);
  });
});
