import type { Suggestions } from '../../../domain/api/catalogue.ts';
import type { ContractPrice } from '../../../domain/prices.ts';
import type { Product, ProductSummary } from '../../../domain/product.ts';
import type { SearchPage, SearchQuery } from '../../../domain/search.ts';

/** What the index reads of an approved product. */
export interface IndexedProduct extends ProductSummary, Pick<Product, 'specifications'> {
  /** The product's row in the cache: below 2³², and the same for as long as it is listed. */
  id: number;
}

/** A company's contract prices, by product key. */
export type ContractsByKey = ReadonlyMap<string, readonly ContractPrice[]>;

/** What it takes to give an indexed product another price. */
export type PricedProduct = Pick<
  IndexedProduct,
  'id' | 'key' | 'price' | 'mrp' | 'pack' | 'minOrderQty' | 'contracts'
>;

/** A built index. Store the blobs as they are, and hand them back in the same order. */
export type IndexBlobs = Uint8Array[];

/** Any part of a query; the rest takes its default. */
export interface IndexQuery extends Partial<SearchQuery> {
  /** Each offer is a result, and not only the best of its goods. */
  everyOffer?: boolean;
}

/** A page of row ids without its facet counts. */
export type Listing = Omit<SearchPage<number>, 'facets'>;

export interface IndexSuggestions extends Omit<Suggestions, 'products'> {
  ids: number[];
}

export interface CategoryCount {
  path: string[];
  /** Products at this level and below it. */
  count: number;
  /** One of them, whose picture can stand for the category. */
  coverId: number;
}

/** One thing that a description says. A product gains by it once, the more the rarer it is. */
export interface Clue {
  /** The index's terms, any of which will do. */
  terms: readonly string[];
  /** Likewise, terms by their starts. */
  starts?: readonly string[];
  weight: number;
  /** At least so many products have it. */
  frequency?: number;
}

export interface Resemblance {
  id: number;
  /** Its score, as a share of the best one's. */
  share: number;
}

export interface ProductIndex {
  /** Products that can be found. */
  readonly size: number;
  /** Products changed or removed since the index was built. Rebuild past a thousand or two. */
  readonly changeCount: number;
  /** Adds or replaces `changed` and drops `removed`. Repeating an update does no harm. */
  update(changed: Iterable<IndexedProduct>, removed?: Iterable<number>): void;
  /**
   * Sorts, filters and chooses offers by `searchPrice`, in place of any earlier contracts and in memory
   * only. `products` are the listed ones that `contracts` names; later updates need no new call.
   */
  setContractPrices(contracts: ContractsByKey, products: Iterable<PricedProduct>): void;
  search(query: IndexQuery): SearchPage<number>;
  /** `search` without the facet counts: for shelves, similar products and matching a list. */
  list(query: IndexQuery): Listing;
  suggest(text: string): IndexSuggestions;
  /** Products whose code is `code`, ignoring case and punctuation. */
  findByCode(code: string): number[];
  /** The products that have most of these clues, best first. */
  resembling(clues: readonly Clue[], limit: number): Resemblance[];
  /** How many products have a term. */
  frequency(term: string): number;
  /** The indexed words that this one may be a misspelling of. */
  similarWords(word: string): string[];
  /** Every level that holds a product, each parent before its children. */
  categories(): CategoryCount[];
}
