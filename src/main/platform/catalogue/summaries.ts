// What a list shows of each product, in a table of its own. It is half of the size of the
// listings, so that a page of results seldom waits for a read from the file.

import type { ProductSummary } from '../../../domain/product.ts';
import { parseStored, type Cache } from './cache.ts';

/** Written out, as building it each time would add a tenth to a search. */
const SUMMARIES_IN_ORDER =
  'select summary from json_each(?) as wanted cross join summaries on summaries.id = wanted.value';

/** Those of `ids` that are listed, in that order. */
export function summariesOf(cache: Cache, ids: readonly number[]): ProductSummary[] {
  const rows = cache.prepare(SUMMARIES_IN_ORDER).pluck().all(JSON.stringify(ids));
  return (rows as string[]).map(parseStored<ProductSummary>);
}

const SUMMARIES_BY_KEY = `select summaries.id, summary from json_each(?) as wanted
  cross join products on products.key = wanted.value cross join summaries on summaries.id = products.id`;

/** Those of `keys` that are listed, each with its row's id. */
export function summariesByKey(
  cache: Cache,
  keys: readonly string[],
): (ProductSummary & { id: number })[] {
  const rows = cache.prepare(SUMMARIES_BY_KEY).all(JSON.stringify(keys));
  return (rows as { id: number; summary: string }[]).map(({ id, summary }) =>
    Object.assign(parseStored<ProductSummary>(summary), { id }),
  );
}
