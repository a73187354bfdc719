// What the storefront shows. The index chooses the products, and only those rows are read.

import type {
  CategoryNode,
  ProductPage,
  SearchResults,
  Shelves,
  Suggestions,
} from '../../../domain/api/catalogue.ts';
import { goodsKey } from '../../../domain/offers.ts';
import type { Product, ProductSummary } from '../../../domain/product.ts';
import { specValue } from '../../../domain/specifications.ts';
import type { IndexQuery, ProductIndex } from '../search/types.ts';
import type { Cache } from './cache.ts';
import type { CompanyPrices } from './company-prices.ts';
import { countOffers, offersOf } from './offer-rows.ts';
import { familyOf, keysOf, listingsBy } from './product-rows.ts';
import { summariesOf } from './summaries.ts';
import { withTaxonomy } from './taxonomy.ts';

export interface View {
  cache: Cache;
  index: ProductIndex;
  prices: CompanyPrices;
}

const SHELF = 12;
const COMPARED = 3;
/** Today's deals are drawn from this many of the deepest discounts. */
const DEALS = 30 * SHELF;
const DAY = 86_400_000;
const IST_OFFSET = 5.5 * 3_600_000;
const IN_STOCK = { min: 1 };

/** Those of `ids` that are listed, in that order. */
export function shown({ cache, prices }: View, ids: readonly number[]): ProductSummary[] {
  return prices.add(summariesOf(cache, ids));
}

export function search(view: View, query: IndexQuery): SearchResults {
  const { cache, index } = view;
  const page = index.search(query);
  const items = countOffers(cache, shown(view, page.items));
  const { specs } = page.facets;
  const stating =
    specs.length > 0
      ? listingsBy(
          cache,
          'key',
          items.map(({ key }) => key),
        )
      : [];
  const specValues = Object.fromEntries(
    stating.map(({ product }) => [
      product.key,
      specs.map(({ label }) => specValue(product.specifications, label)),
    ]),
  );
  return { ...page, items, specValues };
}

export function compare({ cache, prices }: View, keys: readonly string[]): Product[] {
  const listed = listingsBy(cache, 'key', keys).map(({ product }) => product);
  return prices.add(listed).sort((a, b) => keys.indexOf(a.key) - keys.indexOf(b.key));
}

export function suggest(view: View, text: string): Suggestions {
  const { ids, ...rest } = view.index.suggest(text);
  return { products: shown(view, ids), ...rest };
}

export function categories({ cache, index }: View): CategoryNode[] {
  const levels = index.categories();
  const covers = keysOf(
    cache,
    levels.map((level) => level.coverId),
  );
  const roots: CategoryNode[] = [];
  const childrenOf = new Map([['', roots]]);
  for (const { path, count, coverId } of levels) {
    const coverKey = covers.get(coverId) ?? null;
    const node: CategoryNode = { name: path.at(-1)!, path, count, coverKey, children: [] };
    childrenOf.get(path.slice(0, -1).join('/').toLowerCase())?.push(node);
    childrenOf.set(path.join('/').toLowerCase(), node.children);
  }
  return withTaxonomy(roots, cache.fact('levels2'), cache.fact('levels3'));
}

export function shelves(view: View, now: number): Shelves {
  const { index } = view;
  const newest = (...category: string[]): ProductSummary[] => {
    const query = { category, stock: IN_STOCK, sort: 'newest', pageSize: 4 * SHELF } as const;
    return oneColourEach(shown(view, index.list(query).items)).slice(0, SHELF);
  };
  const deals = index.list({ sort: 'discount', stock: IN_STOCK, minDiscount: 1, pageSize: DEALS });
  const turns = Math.ceil(deals.items.length / SHELF);
  const turn = Math.floor((now + IST_OFFSET) / DAY) % turns;
  const today = deals.items.filter((_, rank) => rank % turns === turn);
  return {
    todaysDeal: shown(view, today),
    newArrivals: newest('Industrial', 'Safety'),
    latestProducts: newest('Corporate-Gift'),
    trendingNow: newest('Uniform'),
  };
}

export function productPage(view: View, key: string): ProductPage | null {
  const [listing] = listingsBy(view.cache, 'key', [key]);
  if (!listing) return null;
  const { starCounts } = listing;
  const product = view.prices.add([listing.product])[0]!;
  const offers = offersOf(view.cache, view.prices, [product]).get(key)!;
  const others = similar(view, product);
  const compared = compare(
    view,
    others.slice(0, COMPARED).map((other) => other.key),
  );
  return {
    product,
    starCounts,
    offers,
    colours: colours(view, product),
    similar: others,
    compared,
  };
}

function colours({ cache }: View, product: Product): ProductPage['colours'] {
  const family = familyOf(product);
  const relatives = family === null ? [] : listingsBy(cache, 'family', [family]);
  // Where several listings share a colour the later one here wins: one in stock, or the product.
  const ranked = relatives.map((row) => row.product).sort((a, b) => a.stock - b.stock);
  const byColour = new Map<string, ProductPage['colours'][number]>();
  for (const { color, key, categories } of [...ranked, product])
    if (color !== null) byColour.set(color.toLowerCase(), { color, key, categories });
  return byColour.size < 2
    ? []
    : [...byColour.values()].sort((a, b) => a.color.localeCompare(b.color, 'en'));
}

/** The nearest names in the product's own category, then the newest there and further up. */
function similar(view: View, product: Product): ProductSummary[] {
  const { categories: category, name } = product;
  const queries: IndexQuery[] = [
    { category, text: name },
    ...category.map((_, up) => ({ category: category.slice(0, category.length - up) })),
  ];
  let found: ProductSummary[] = [product];
  for (const query of queries) {
    if (found.length > SHELF) break;
    const { items } = view.index.list({ ...query, stock: IN_STOCK, pageSize: 3 * SHELF });
    found = oneColourEach([...found, ...shown(view, items)]);
  }
  return found.slice(1, SHELF + 1);
}

function oneColourEach(products: ProductSummary[]): ProductSummary[] {
  const seen = new Set<string>();
  return products.filter((product) => {
    const identity = familyOf(product) ?? goodsKey(product);
    return !seen.has(identity) && seen.add(identity);
  });
}
