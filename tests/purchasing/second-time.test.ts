import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { recordPath } from '../../src/domain/product-record.ts';
import { changedEntry, isReady, type Entry } from '../../src/domain/quick-order.ts';
import { listInMemory, NO_ITEMS } from '../../src/main/features/items/item-list.ts';
import { lessonsOf } from '../../src/main/features/quick-order/learn.ts';
import { Matcher } from '../../src/main/features/quick-order/matcher.ts';
import { knowingCodes } from '../../src/main/features/quick-order/recall.ts';
import { reviewRemembering } from '../../src/main/features/quick-order/remembered-rows.ts';
import { itemId } from '../../src/marketplace/item-record.ts';
import { readProduct } from '../../src/marketplace/read-product.ts';
import { sampleProducts } from '../../src/sandbox/samples/index.ts';
import { catalogueOf, readFrom } from './support.ts';

it('asks nothing of the sample indent the second time', async () => {
  const catalogue = catalogueOf(
    [...sampleProducts(3_000)]
      .filter((record) => record.productAuth)
      .map((record) => readProduct(recordPath(record), record)!.product),
  );
  const indent = readFileSync('src/renderer/quick-order/sample-indent.txt');
  const matcher = new Matcher(catalogue, 1);
  const review = async (entries: Entry[], list = NO_ITEMS) =>
    reviewRemembering(entries, await matcher.matchAll(entries, list)).rows;

  let { entries } = await readFrom(catalogue)(indent);
  for (let question = 0; question < 3; question++) {
    entries = (await review(entries)).map(({ outcome, product, likelyQuantities }, at) => {
      const entry = entries[at]!;
      if (outcome === 'unconfirmed') return changedEntry(entry, { chosenKey: product!.key });
      if (outcome === 'needs-size') return changedEntry(entry, { size: product!.sizes[0] });
      return likelyQuantities[0]
        ? changedEntry(entry, { quantity: String(likelyQuantities[0]) })
        : entry;
    });
  }
  const first = await review(entries);
  const taken = first.flatMap(({ outcome, product, size, quantity }, at) =>
    isReady(outcome) ? { entry: entries[at]!, product: product!, size, quantity: quantity! } : [],
  );
  expect(taken.length).toBeGreaterThan(185);
  const list = listInMemory(
    lessonsOf(NO_ITEMS, catalogue, taken).map((item) => ({
      ...item,
      id: itemId(item),
      by: 'Sample Buyer',
      at: 0,
    })),
  );

  const again = await readFrom(knowingCodes(catalogue, list))(indent);
  const basket = (rows: typeof first) =>
    rows.flatMap(({ row, outcome, product, size, quantity }) =>
      isReady(outcome) ? `${row}: ${quantity} ${product!.name} ${size}` : [],
    );
  expect(basket(await review(again.entries, list))).toEqual(basket(first));
});
