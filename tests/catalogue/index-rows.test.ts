import { expect, onTestFinished, test } from 'vitest';
import { Cache } from '../../src/main/platform/catalogue/cache.ts';
import { loadIndex } from '../../src/main/platform/catalogue/index-file.ts';
import { indexArrivals } from '../../src/main/platform/catalogue/index-rows.ts';
import { changesSince } from '../../src/main/platform/catalogue/product-rows.ts';
import { saveProducts, sighting } from '../../src/main/platform/catalogue/save-products.ts';
import { openIndex } from '../../src/main/platform/search/index.ts';
import { record, temporaryFolder } from './support.ts';

test('an index of arriving rows leaves one that is written twice, and all after it, to be replayed', () => {
  const cache = new Cache(temporaryFolder());
  onTestFinished(() => cache.close());
  const arrivals = ['a Bolt', 'b Nut', 'a Screw', 'c Washer'];
  const loaded = new Int32Array(new SharedArrayBuffer(4));
  function arrive() {
    const [key, name] = arrivals.shift().split(' ');
    saveProducts(cache, [sighting(`A/B/C/${key}`, record(name))], 1, { kind: 'feed' });
  }
  indexArrivals(cache, loaded, arrive);
  arrive();

  const { blobs, revision } = loadIndex(cache);
  expect(openIndex(blobs).size).toBe(2);
  expect(changesSince(cache, revision, 9).map(({ product }) => product.name)).toEqual([
    'Screw',
    'Washer',
  ]);
});
