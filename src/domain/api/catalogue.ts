import { z } from 'zod';
import type { ContractPrice } from '../prices.ts';
import {
  MOST_COMPARED,
  type Product,
  type ProductSummary,
  type Rating,
  type Seller,
} from '../product.ts';
import { searchQuerySchema, type SearchPage } from '../search.ts';
import { call, noInput } from './call.ts';

export interface CatalogueProgress {
  phase: 'waiting' | 'scanning' | 'current' | 'failed';
  /** Products that can be browsed now. */
  products: number;
  /** How much of a snapshot is loaded, from 0 to 1; null when none is being loaded. */
  fraction: number | null;
  /** Records that could not be priced. */
  skipped: number;
  syncedAt: number | null;
  problem: string | null;
}

export interface CategoryNode {
  name: string;
  path: string[];
  count: number;
  /** A product whose picture can stand for the category. */
  coverKey: string | null;
  children: CategoryNode[];
}

export interface Suggestions {
  products: ProductSummary[];
  /** No product matches every word, so `products` are all near matches. */
  nearMatches: boolean;
  brands: { name: string; count: number }[];
  categories: { path: string[]; count: number }[];
}

export interface ProductPage {
  product: Product;
  /** Reviews with one to five stars. */
  starCounts: number[];
  /** The colours in which this product is listed, itself too; empty when there is one. */
  colours: { color: string; key: string; categories: string[] }[];
  /** Every listing of the same goods, itself too, cheapest first. */
  offers: ProductSummary[];
  similar: ProductSummary[];
  /** The first of `similar`, with their specifications. */
  compared: Product[];
}

export interface SellerPage {
  seller: Seller;
  /** Over all the reviews of their listed products. */
  rating: Rating | null;
}

export interface SearchResults extends SearchPage<ProductSummary> {
  /** By each item's key, what it states under each of `facets.specs`. */
  specValues: Record<string, string[]>;
}

export interface Shelves {
  todaysDeal: ProductSummary[];
  newArrivals: ProductSummary[];
  latestProducts: ProductSummary[];
  trendingNow: ProductSummary[];
}

const byKey = z.object({ key: z.string().max(768) });

export const catalogueCalls = {
  'catalogue.progress': call(noInput, 'catalogue-progress').returns<CatalogueProgress>(),
  'catalogue.search': call(searchQuerySchema, 'catalogue', 'items').returns<SearchResults>(),
  'catalogue.suggest': call(
    z.object({ text: z.string() }),
    'catalogue',
    'items',
  ).returns<Suggestions>(),
  /** The marketplace's taxonomy, joined with every category that holds a product. */
  'catalogue.categories': call(noInput, 'catalogue').returns<CategoryNode[]>(),
  'catalogue.shelves': call(noInput, 'catalogue').returns<Shelves>(),
  /** Answers from the cache, then reads the product afresh and reports any change. */
  'catalogue.product': call(byKey, 'catalogue').returns<ProductPage | null>(),
  /** Null for a seller who has no product listed. */
  'catalogue.seller': call(z.object({ id: z.string() }), 'catalogue').returns<SellerPage | null>(),
  /** Those of these products that are still listed, in this order. */
  'catalogue.compare': call(
    z.object({ keys: z.array(byKey.shape.key).max(MOST_COMPARED) }),
    'catalogue',
  ).returns<Product[]>(),
  /** By key, the company's contract prices for those of these products that have any. */
  'catalogue.contractPrices': call(
    z.object({ keys: z.array(byKey.shape.key) }),
    'catalogue',
  ).returns<Record<string, readonly ContractPrice[]>>(),
  /** The addresses of all of a product's pictures. */
  'catalogue.gallery': call(byKey, 'status').returns<string[]>(),
  'catalogue.rescan': call(noInput).returns(),
};
