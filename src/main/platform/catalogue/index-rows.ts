// Builds and saves the search index, in a worker. `onStep` may throw, to stop that.

import type { Product } from '../../../domain/product.ts';
import { buildIndex } from '../search/index.ts';
import type { Cache } from './cache.ts';
import { saveIndex } from './index-file.ts';
import { allProducts, changesSince, latestRevision } from './product-rows.ts';

type Products = Generator<Product & { id: number }>;

const PAGE = 500;
const WAIT = 20;

export function indexRows(cache: Cache, onStep: () => void): void {
  function* products(): Products {
    for (const product of allProducts(cache)) {
      onStep();
      yield product;
    }
  }
  const { revision, blobs } = cache.snapshot(() => ({
    revision: latestRevision(cache),
    blobs: buildIndex(products()),
  }));
  saveIndex(cache, blobs, revision);
}

/** Indexes the rows of a new cache as another thread adds them, until `loaded` holds 1. */
export function indexArrivals(cache: Cache, loaded: Int32Array, onStep: () => void): void {
  let revision = 0;
  function* products(): Products {
    for (let lastId = 0; ;) {
      onStep();
      const isLoaded = Atomics.load(loaded, 0) === 1;
      const changes = changesSince(cache, revision, PAGE);
      if (changes.length === 0 && isLoaded) return;
      if (changes.length === 0) Atomics.wait(loaded, 0, 0, WAIT);
      for (const change of changes) {
        // A row was written twice. The index ends before that, and is caught up as any other.
        if (change.id <= lastId) return;
        ({ id: lastId, revision } = change);
        if (change.product) yield Object.assign(change.product, { id: change.id });
      }
    }
  }
  const blobs = buildIndex(products());
  saveIndex(cache, blobs, revision);
}
