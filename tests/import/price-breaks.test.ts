import { expect, it } from 'vitest';
import { breaksOf } from '../../src/domain/price-breaks.ts';
import { recordPath } from '../../src/domain/product-record.ts';
import { readCatalogue } from '../../src/main/features/import/read-catalogue.ts';
import { settleFields } from '../../src/main/features/import/settle.ts';
import { summaryOf } from '../../src/main/platform/catalogue/product-rows.ts';
import { readProduct } from '../../src/marketplace/read-product.ts';
import { sampleProducts } from '../../src/sandbox/samples/products.ts';
import { firstImport } from './support.ts';

const imported = (cell: string, headings = 'Price,MRP,GST %,Price breaks') =>
  firstImport(`SKU,Name,${headings}\nA,Drill,100,120,18,"${cell}"`);

it.each([
  '10: 95; 100: 90',
  '100=90|10=95',
  '10:95,100:90',
  '10+ @ ₹95, 100+ @ Rs. 90/-',
  '1-9: 100; 10–99: 95; 100 and above: 90',
  '10 pcs - 95\n100 pcs - 90.00 each',
  '₹95 for 10+; ₹90 above 99',
  '10: 5%; 100+ 10% off',
])('reads the breaks %j', async (cell) => {
  const { products, problems } = await imported(cell);
  expect(problems).toEqual([]);
  expect(products).toMatchObject([{ priceBreaks: '10: 95; 100: 90' }]);
});

it('adds GST to breaks where the price is before it, unless they say otherwise', async () => {
  const stored = async (cell: string, headings?: string) =>
    (await imported(cell, headings)).products[0]?.priceBreaks;
  expect(await stored('1,000: 90', 'Basic rate,MRP,GST %,Slab rates')).toBe('1000: 106.2');
  expect(await stored('10: 10%', 'Basic rate,MRP,GST %,Slab rates')).toBe('10: 106.2');
  expect(await stored('10: 99', 'Basic rate,MRP,GST %,Price breaks incl. GST')).toBe('10: 99');
  expect(await stored('10: 80 + GST')).toBe('10: 94.4');
});

it.each([
  ['10: 90; 100: 95', '₹95 from 100 is not below that of ₹90 from 10'],
  ['10: 100', 'not below the selling price of ₹100'],
  ['10: 125', 'above the MRP of ₹120'],
  ['10: 95; 10: 90', 'overlap'],
  ['10-100: 95; 100+: 90', 'overlap'],
  ['10-49: 95; 100+: 90', 'no price from 50 to 99'],
  ['10-49: 95', 'Write it as 10+'],
  ['1: 95', 'is not the selling price'],
  ['₹95 for 10', 'is not a quantity and its price'],
])('refuses the breaks %j, and does not apply them if they are stored', async (cell, reason) => {
  expect((await imported(cell)).problems).toEqual([expect.stringContaining(reason)]);
  const { product } = readProduct('A/B/C/k', { kPrice: 100, mrp: 120, priceBreaks: cell })!;
  expect(product).not.toHaveProperty('breaks');
});

it('names no MRP that was not given', () => {
  for (const mrp of ['1000', ''])
    expect(breaksOf({ kPrice: '1180', mrp, priceBreaks: '10: 1100; 100: 1200' }).fault).toBe(
      'The price break of ₹1,200 from 100 is not below that of ₹1,100 from 10.',
    );
});

it('holds a later price against the stored breaks', async () => {
  const record = { productName: 'Drill', kPrice: 100, mrp: 120, priceBreaks: '10: 95' };
  const again = async (text: string) =>
    settleFields((await readCatalogue(text)).listings[0]!, { record, levels: ['A', 'B', 'C'] }, {});
  await expect(again('SKU,Price\nA,94')).rejects.toThrow('not below the selling price of ₹94');
  expect(await again('SKU,Price\nA,96')).not.toHaveProperty('priceBreaks');
  expect(await again('SKU,Price,priceBreaks\nA,94,none')).toMatchObject({ priceBreaks: null });
  expect(await again('SKU,priceBreaks\nA,5: 99')).toEqual({ productId: 'A', priceBreaks: '5: 99' });
});

it('gives some samples sound breaks, which reach their summaries', () => {
  const records = [...sampleProducts(1_500)];
  expect(records.findIndex(({ priceBreaks }) => priceBreaks)).toBeGreaterThanOrEqual(400);
  for (const record of records.filter(({ priceBreaks }) => priceBreaks)) {
    expect(breaksOf(record).fault).toBeUndefined();
    expect(summaryOf(readProduct(recordPath(record), record)!.product).breaks).toHaveLength(3);
  }
});
