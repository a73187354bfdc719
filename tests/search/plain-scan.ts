import { discountPercent } from '../../src/domain/money.ts';
import {
  DISCOUNT_STEPS,
  PRICE_BANDS,
  STOCK_BANDS,
  STOCK_STEPS,
  type Range,
  type SearchQuery,
} from '../../src/domain/search.ts';
import type { IndexedProduct as Product } from '../../src/main/platform/search/types.ts';

const same = (a = '', b = '') => a.toLowerCase() === b.toLowerCase();
const within = (value: number, { min = -Infinity, max = Infinity }: Range = {}) =>
  value >= min && value <= max;
const discountOf = (product: Product) => discountPercent(product.price, product.mrp);
const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

const ORDERS: Record<SearchQuery['sort'], (a: Product, b: Product) => number> = {
  relevance: () => 0,
  newest: () => 0,
  'price-asc': (a, b) => a.price - b.price,
  'price-desc': (a, b) => b.price - a.price,
  discount: (a, b) => discountOf(b) - discountOf(a),
  rating: (a, b) =>
    (b.rating?.average ?? 0) - (a.rating?.average ?? 0) ||
    (b.rating?.count ?? 0) - (a.rating?.count ?? 0),
  name: (a, b) => collator.compare(a.name, b.name),
};

function tally(values: (string | null | undefined)[]) {
  const counts: Record<string, number> = {};
  for (const value of values) {
    if (value) counts[value.toLowerCase()] = (counts[value.toLowerCase()] ?? 0) + 1;
  }
  return counts;
}

/**
 * What a query must return, worked out the slow way, for texts of whole words that are far from
 * one another. It knows nothing of scores: by relevance, each tier is simply newest first.
 */
export function plainScan(products: Product[], query: SearchQuery) {
  const depth = query.category.length;
  const filters = {
    subcategory: (p: Product) => !query.subcategory || same(p.categories[depth], query.subcategory),
    seller: (p: Product) => query.seller === undefined || p.seller.id === query.seller,
    brand: (p: Product) =>
      (p.brand ?? '').toLowerCase().includes((query.brand ?? '').toLowerCase()),
    size: (p: Product) => !query.size || p.sizes.some((size) => same(size, query.size)),
    price: (p: Product) => within(p.price, query.price),
    stock: (p: Product) => within(p.stock, query.stock),
    discount: (p: Product) => discountOf(p) >= (query.minDiscount ?? 0),
  };
  const filtered = (list: Product[], except?: keyof typeof filters) =>
    list.filter((p) => Object.entries(filters).every(([name, test]) => name === except || test(p)));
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
  const wider = words.length === 0 ? full : half.length >= query.pageSize ? half : withWords(1);
  const exact = sorted(filtered(full));
  const near =
    exact.length < query.pageSize ? sorted(filtered(wider.filter((p) => !full.includes(p)))) : [];

  const counted = full.length < query.pageSize ? wider : full;
  const inRanges = (name: 'price' | 'stock', ranges: readonly Range[]) =>
    ranges.map((range) => filtered(counted, name).filter((p) => within(p[name], range)).length);
  return {
    exact: exact.map((p) => p.id),
    near: near.map((p) => p.id),
    facets: {
      categories: tally(filtered(counted, 'subcategory').map((p) => p.categories[depth])),
      brands: tally(filtered(counted, 'brand').map((p) => p.brand)),
      sizes: tally(
        filtered(counted, 'size').flatMap((p) => [...new Set(p.sizes.map((s) => s.toLowerCase()))]),
      ),
      price: inRanges('price', PRICE_BANDS),
      stock: inRanges(
        'stock',
        STOCK_STEPS.map((min) => ({ min })),
      ),
      stockBands: inRanges('stock', STOCK_BANDS),
      discount: DISCOUNT_STEPS.map(
        (step) => filtered(counted, 'discount').filter((p) => discountOf(p) >= step).length,
      ),
    },
    categories: tally(
      products.flatMap((p) => p.categories.map((_, at) => p.categories.slice(0, at + 1).join('/'))),
    ),
  };
}
