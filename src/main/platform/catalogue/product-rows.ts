import { hash } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { sql, type RawBuilder } from 'kysely';
import { goodsKey } from '../../../domain/offers.ts';
import type { Product, ProductSummary } from '../../../domain/product.ts';
import type { Listing } from '../../../marketplace/catalogue-snapshot.ts';
import { parseStored, type Cache } from './cache.ts';

/** Field by field, as leaving the others out with `...rest` is slow for a cart of thousands. */
export function summaryOf(product: Product): ProductSummary {
  return {
    key: product.key,
    categories: product.categories,
    productId: product.productId,
    name: product.name,
    brand: product.brand,
    color: product.color,
    sizes: product.sizes,
    unit: product.unit,
    price: product.price,
    kPrice: product.kPrice,
    mrp: product.mrp,
    stock: product.stock,
    minOrderQty: product.minOrderQty,
    hsn: product.hsn,
    gstRate: product.gstRate,
    seller: product.seller,
    returnable: product.returnable,
    rating: product.rating,
    createdAt: product.createdAt,
    pack: product.pack,
    leadDays: product.leadDays,
    goods: goodsKey(product),
    ...(product.breaks && { breaks: product.breaks }),
  };
}

const NOT_IN_WORDS = /[^\p{L}\p{M}\p{N}]+/gu;

/** Listings are colours of one product when category, brand and the rest of the name agree. */
export function familyOf({ categories, brand, name, color }: ProductSummary): string | null {
  if (color === null) return null;
  const words = (text: string): string[] => text.toLowerCase().split(NOT_IN_WORDS);
  const colour = new Set(['', ...words(color)]);
  const rest = words(name).filter((word) => !colour.has(word));
  const identity = hash('sha1', `${brand?.toLowerCase()}\n${rest.join(' ')}`, 'base64url');
  // With the category first, one batch of a snapshot writes to one place in the column's index.
  return crc32(categories.join('/')).toString(36) + identity.slice(0, 10);
}

/** One parameter, however many values. */
function anyOf(values: readonly (string | number)[]): RawBuilder<never> {
  return sql`(select value from json_each(${JSON.stringify(values)}))`;
}

export function keysOf(cache: Cache, ids: readonly number[]): Map<number, string> {
  const query = cache.query
    .selectFrom('products')
    .select(['id', 'key'])
    .where('id', 'in', anyOf(ids));
  return new Map(cache.all(query).map(({ id, key }) => [id, key]));
}

/** The listed products whose `column` is one of `values`, in no particular order. */
export function listingsBy(
  cache: Cache,
  column: 'key' | 'family',
  values: readonly string[],
): Listing[] {
  if (values.length === 0) return [];
  const rows = cache.all(
    cache.query.selectFrom('products').select('listing').where(column, 'in', anyOf(values)),
  );
  return rows.flatMap(({ listing }) => (listing === null ? [] : [parseStored<Listing>(listing)]));
}

export function latestRevision(cache: Cache): number {
  const query = cache.query
    .selectFrom('products')
    .select((row) => row.fn.max<number | null>('revision').as('revision'));
  return cache.first(query)?.revision ?? 0;
}

export interface Change {
  id: number;
  revision: number;
  /** Null when it is no longer listed. */
  product: Product | null;
}

/** Up to `limit` rows that changed after `revision`, oldest change first. */
export function changesSince(cache: Cache, revision: number, limit: number): Change[] {
  const query = cache.query
    .selectFrom('products')
    .select(['id', 'revision', 'listing'])
    .where('revision', '>', revision)
    .orderBy('revision')
    .limit(limit);
  return cache.all(query).map(({ listing, ...row }) => ({
    ...row,
    product: listing === null ? null : parseStored<Listing>(listing).product,
  }));
}

export function countUnpriced(cache: Cache): number {
  const query = cache.query.selectFrom('products').where('state', '=', sql.lit('unpriced'));
  return cache.count(query);
}

/** Every listed product, one at a time. Nothing else may use the connection meanwhile. */
export function* allProducts(cache: Cache): Generator<Product & { id: number }> {
  const rows = cache.connection.prepare<[], { id: number; listing: string }>(
    'select id, listing from products where listing is not null',
  );
  for (const { id, listing } of rows.iterate())
    yield Object.assign(parseStored<Listing>(listing).product, { id });
}
