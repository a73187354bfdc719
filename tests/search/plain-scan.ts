import { discountPercent } from '../../src/domain/money.ts';
import { daysToDispatch, goodsKey } from '../../src/domain/offers.ts';
import { priceFor } from '../../src/domain/prices.ts';
import {
  DISCOUNT_STEPS,
  PRICE_BANDS,
  STOCK_BANDS,
  STOCK_STEPS,
  type Range,
  type SearchQuery,
} from '../../src/domain/search.ts';
import type {
  ContractsByKey,
  IndexedProduct as Product,
} from '../../src/main/platform/search/types.ts';

const same = (a = '', b = '') => a.toLowerCase() === b.toLowerCase();
const within = (value: number, { min = -Infinity, max = Infinity }: Range = {}) =>
  value >= min && value <= max;
const discountOf = (product: Product) => discountPercent(product.price, product.mrp);
const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

const UNITS = ['piece', 'm', 'kg'];
/** The bores that the tests use, in mm. */
const BORES: Record<string, number> = { '10 mm': 10, '10MM': 10, '2 cm': 20, '1 inch': 25.4 };
export const squeezed = (text: string) => text.toLowerCase().replaceAll(' ', '');
const valuesOf = (p: Product, label: string) =>
  p.specifications.filter((own) => same(own.label, label)).map(({ value }) => value);
const shortage = (p: Product) => (p.stock === 0 ? 2 : Number(p.stock < p.minOrderQty));

const ORDERS: Record<SearchQuery['sort'], (a: Product, b: Product) => number> = {
  relevance: () => 0,
  newest: () => 0,
  'price-asc': (a, b) => a.price - b.price,
  'price-desc': (a, b) => b.price - a.price,
  'unit-price': (a, b) =>
    UNITS.indexOf(a.pack?.unit ?? 'piece') - UNITS.indexOf(b.pack?.unit ?? 'piece') ||
    a.price / (a.pack?.size ?? 1) - b.price / (b.pack?.size ?? 1),
  discount: (a, b) => discountOf(b) - discountOf(a),
  rating: (a, b) =>
    (b.rating?.average ?? 0) - (a.rating?.average ?? 0) ||
    (b.rating?.count ?? 0) - (a.rating?.count ?? 0),
  name: (a, b) => collator.compare(a.name, b.name),
};

/** What makes products one result: their goods, where several sellers have them. */
function resultsOf(products: Product[]) {
  const results = new Map<Product, unknown>();
  for (const offers of Map.groupBy(products, goodsKey).values()) {
    const isShared = offers.some(({ seller }) => seller.id !== offers[0].seller.id);
    for (const offer of offers) results.set(offer, isShared ? offers : offer);
  }
  return results;
}

function tally(
  list: Product[],
  resultOf: (p: Product) => unknown,
  values: (p: Product) => (string | null | undefined)[],
) {
  const found: Record<string, Set<unknown>> = {};
  for (const p of list) {
    for (const value of values(p))
      if (value) (found[value.toLowerCase()] ??= new Set()).add(resultOf(p));
  }
  return Object.fromEntries(Object.entries(found).map(([value, { size }]) => [value, size]));
}

/**
 * What a query must return, worked out the slow way, for texts of whole words that are far from
 * one another. It knows nothing of scores: by relevance, each tier is simply newest first.
 */
export function plainScan(listed: Product[], query: SearchQuery, contracts?: ContractsByKey) {
  const products = listed.map((p) => ({
    ...p,
    price: priceFor({ price: p.price, contracts: contracts?.get(p.key) }, p.minOrderQty).unitPrice,
  }));
  const lowered = new Set<Product>(products.filter((p, at) => p.price < listed[at].price));
  const depth = query.category.length;
  const results = resultsOf(products);
  const resultOf = (p: Product) => (query.seller === undefined ? results.get(p) : p);
  const count = (list: Product[]) => new Set(list.map(resultOf)).size;
  const best = (list: Product[]) =>
    [...Map.groupBy(list, resultOf).values()].map(
      (offers) =>
        offers.sort(
          (a, b) =>
            shortage(a) - shortage(b) ||
            a.price - b.price ||
            daysToDispatch(a) - daysToDispatch(b) ||
            ORDERS.rating(a, b) ||
            a.id - b.id,
        )[0],
    );
  const filters = {
    ...Object.fromEntries(
      (query.specs ?? []).map(({ label, values, range }) => [
        label.toLowerCase(),
        (p: Product) =>
          (values.length === 0 && !range) ||
          valuesOf(p, label).some(
            (value) =>
              (values.length === 0 || values.map(squeezed).includes(squeezed(value))) &&
              (!range || (value in BORES && within(BORES[value], range))),
          ),
      ]),
    ),
    subcategory: (p: Product) => !query.subcategory || same(p.categories[depth], query.subcategory),
    seller: (p: Product) => query.seller === undefined || p.seller.id === query.seller,
    brand: (p: Product) =>
      (p.brand ?? '').toLowerCase().includes((query.brand ?? '').toLowerCase()),
    size: (p: Product) => !query.size || p.sizes.some((size) => same(size, query.size)),
    price: (p: Product) => within(p.price, query.price),
    contract: (p: Product) => !query.contractsOnly || lowered.has(p),
    stock: (p: Product) => within(p.stock, query.stock),
    discount: (p: Product) => discountOf(p) >= (query.minDiscount ?? 0),
  };
  const filtered = (list: Product[], except?: string) =>
    Object.entries(filters).reduce(
      (kept, [name, test]) => (name === except ? kept : kept.filter(test)),
      list,
    );
  const sorted = (list: Product[]) =>
    list.toSorted((a, b) => ORDERS[query.sort](a, b) || b.createdAt - a.createdAt || b.id - a.id);

  const words = query.text.split(' ').filter(Boolean);
  const has = (p: Product, word: string) => p.name.toLowerCase().split(' ').includes(word);
  const inCategory = products.filter((p) =>
    query.category.every((level, at) => same(p.categories[at], level)),
  );
  const withWords = (least: number) =>
    inCategory.filter((p) => words.filter((word) => has(p, word)).length >= least);

  const full = withWords(words.length);
  const known = words.filter((word) => products.some((p) => has(p, word))).length;
  const half = withWords(Math.max(1, Math.ceil(known / 2)));
  const wider = words.length === 0 ? full : count(half) >= query.pageSize ? half : withWords(1);
  const exact = sorted(best(filtered(full)));
  const shown = new Set(exact.map(resultOf));
  const near =
    exact.length < query.pageSize
      ? sorted(best(filtered(wider)).filter((p) => !shown.has(resultOf(p))))
      : [];

  const counted = count(full) < query.pageSize ? wider : full;
  const inRanges = (name: 'price' | 'stock', ranges: readonly Range[]) => {
    const others = filtered(counted, name);
    return ranges.map((range) => count(others.filter((p) => within(p[name], range))));
  };
  return {
    exact: exact.map((p) => p.id),
    near: near.map((p) => p.id),
    facets: {
      categories: tally(filtered(counted, 'subcategory'), resultOf, (p) => [p.categories[depth]]),
      brands: tally(filtered(counted, 'brand'), resultOf, (p) => [p.brand]),
      sizes: tally(filtered(counted, 'size'), resultOf, (p) => p.sizes),
      price: inRanges('price', PRICE_BANDS),
      stock: inRanges(
        'stock',
        STOCK_STEPS.map((min) => ({ min })),
      ),
      stockBands: inRanges('stock', STOCK_BANDS),
      discount: DISCOUNT_STEPS.map((step) =>
        count(filtered(counted, 'discount').filter((p) => discountOf(p) >= step)),
      ),
      contracts: lowered.size > 0 ? count(filtered(counted).filter((p) => lowered.has(p))) : null,
    },
    specCounts: (label: string) =>
      tally(filtered(counted, label.toLowerCase()), resultOf, (p) =>
        valuesOf(p, label).map(squeezed),
      ),
    categories: tally(
      products,
      (p) => results.get(p),
      (p) => p.categories.map((_, at) => p.categories.slice(0, at + 1).join('/')),
    ),
  };
}
