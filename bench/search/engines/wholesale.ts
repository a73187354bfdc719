// The app's own code: its SQLite cache, its saved index, and its handler for a search.

import { sumOf } from '../../../src/domain/money.ts';
import type { ProductRecord } from '../../../src/domain/product-record.ts';
import { search } from '../../../src/main/platform/catalogue/browse.ts';
import { Cache } from '../../../src/main/platform/catalogue/cache.ts';
import { CompanyPrices } from '../../../src/main/platform/catalogue/company-prices.ts';
import { loadIndex, saveIndex } from '../../../src/main/platform/catalogue/index-file.ts';
import { allProducts, latestRevision } from '../../../src/main/platform/catalogue/product-rows.ts';
import { saveProducts, sighting } from '../../../src/main/platform/catalogue/save-products.ts';
import { buildIndex, openIndex } from '../../../src/main/platform/search/index.ts';
import type { IndexQuery } from '../../../src/main/platform/search/types.ts';
import { batchesOf, pathOf, type Answer, type Searcher } from '../engine.ts';

export async function build(records: AsyncIterable<ProductRecord>, folder: string): Promise<void> {
  const cache = new Cache(folder);
  for await (const batch of batchesOf(records, 1_000)) {
    const sightings = batch.map((record) => sighting(pathOf(record), record));
    saveProducts(cache, sightings, cache.takeTicket(), { kind: 'feed' });
  }
  saveIndex(cache, buildIndex(allProducts(cache)), latestRevision(cache));
  cache.close();
}

export function open(folder: string): Searcher {
  const cache = new Cache(folder);
  const view = { cache, index: openIndex(loadIndex(cache)!.blobs), prices: new CompanyPrices() };
  function answer(query: IndexQuery): Answer {
    const { items, total, facets } = search(view, query);
    // A rare brand that the filter names follows the 50 commonest, which the others count.
    const labelled = [...facets.categories, ...facets.brands.slice(0, 50), ...facets.sizes];
    const banded = [...facets.price, ...facets.stockBands, facets.discount.at(-1)!];
    const facetSum = sumOf(labelled, ({ count }) => count) + sumOf(banded, (count) => count);
    return { rows: items, total, facetSum };
  }
  return {
    search: answer,
    everyOffer: (query) => answer({ ...query, everyOffer: true }),
    close: () => cache.close(),
  };
}
