import type { ProductSummary } from '../../../domain/product.ts';
import { parseStored, type Cache } from './cache.ts';
import { latestRevision } from './product-rows.ts';

export type OwnGoods = Pick<
  ProductSummary,
  'key' | 'categories' | 'productId' | 'name' | 'price' | 'mrp' | 'stock' | 'hsn' | 'gstRate'
>;

const ALL = 'select summary from summaries where instr(summary, ?) > 0';
const CHANGED = `select key, iif(instr(summary, ?) > 0, summary, null) as summary
  from products left join summaries using (id) where revision > ?`;

const kept = new WeakMap<Cache, { id: string; revision: number; goods: Map<string, OwnGoods> }>();

function ownGoods(summary: string): OwnGoods {
  const { key, categories, productId, name, price, mrp, stock, hsn, gstRate } =
    parseStored<ProductSummary>(summary);
  return { key, categories, productId, name, price, mrp, stock, hsn, gstRate };
}

/** One seller's listed products by key. They are read once, and after that only the rows that change. */
export function goodsOfSeller(cache: Cache, id: string): ReadonlyMap<string, OwnGoods> {
  const mark = `"seller":{"id":${JSON.stringify(id)},`;
  const revision = latestRevision(cache);
  const earlier = kept.get(cache);
  const isCurrent = earlier?.id === id && earlier.revision <= revision;
  const goods = isCurrent ? earlier.goods : new Map<string, OwnGoods>();
  const rows = isCurrent
    ? cache.prepare(CHANGED).all(mark, earlier.revision)
    : cache.prepare(ALL).all(mark);
  for (const { key, summary } of rows as { key: string; summary: string | null }[]) {
    const product = summary === null ? null : ownGoods(summary);
    if (product) goods.set(product.key, product);
    else goods.delete(key);
  }
  kept.set(cache, { id, revision, goods });
  return goods;
}
