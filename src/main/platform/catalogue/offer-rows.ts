import { groupBy } from '../../../domain/group-by.ts';
import { byOffer, goodsKey } from '../../../domain/offers.ts';
import type { ProductSummary } from '../../../domain/product.ts';
import { parseStored, type Cache } from './cache.ts';
import type { CompanyPrices } from './company-prices.ts';

const OF_GOODS = 'from json_each(?) as wanted cross join summaries on goods = wanted.value';

export function offersOf(
  cache: Cache,
  prices: CompanyPrices,
  products: readonly ProductSummary[],
): Map<string, ProductSummary[]> {
  const wanted = JSON.stringify([...new Set(products.map(goodsKey))]);
  const rows = cache.prepare(`select summary ${OF_GOODS}`).pluck().all(wanted) as string[];
  const byGoods = groupBy(
    prices.add(rows.map(parseStored<ProductSummary>)).sort(byOffer),
    goodsKey,
  );
  return new Map(
    products.map((product) => [product.key, byGoods.get(goodsKey(product)) ?? [product]]),
  );
}

/** Gives each product its `offerCount`, from the index alone. */
export function countOffers(cache: Cache, products: ProductSummary[]): ProductSummary[] {
  const counts = cache
    .prepare('select (select count(*) from summaries where goods = value) from json_each(?)')
    .pluck()
    .all(JSON.stringify(products.map(goodsKey))) as number[];
  products.forEach((product, at) => (product.offerCount = counts[at]));
  return products;
}
