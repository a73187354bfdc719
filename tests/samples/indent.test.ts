import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { recordPath } from '../../src/domain/product-record.ts';
import { isReady } from '../../src/domain/quick-order.ts';
import { Matcher } from '../../src/main/features/quick-order/matcher.ts';
import { reviewEntries } from '../../src/main/features/quick-order/review.ts';
import { readProduct } from '../../src/marketplace/read-product.ts';
import { sampleProducts } from '../../src/sandbox/samples/index.ts';
import { catalogueOf, readFrom } from '../purchasing/support.ts';

it('leaves few rows of the sample indent once the sure ones are confirmed', async () => {
  const catalogue = catalogueOf(
    [...sampleProducts(3_000)]
      .filter((record) => record.productAuth)
      .map((record) => readProduct(recordPath(record), record)!.product),
  );
  const review = async (entries) =>
    reviewEntries(entries, await new Matcher(catalogue, 1).matchAll(entries)).rows;
  const { entries } = await readFrom(catalogue)(
    readFileSync('src/renderer/quick-order/sample-indent.txt'),
  );
  expect(entries).toHaveLength(200);

  const confirmed = (await review(entries)).map(({ sure, product }, at) =>
    sure ? { ...entries[at], chosenKey: product!.key } : entries[at],
  );
  const left = (await review(confirmed)).filter(({ outcome }) => !isReady(outcome));
  const others = left.filter(({ outcome }) => outcome !== 'unconfirmed');
  expect(
    others.map(({ reason }) => /remainder|Nothing/.exec(reason!)?.[0] ?? reason).sort(),
  ).toEqual([...Array(5).fill('Nothing'), ...Array(4).fill('remainder')]);
  expect(left.length).toBeLessThan(25);
});
