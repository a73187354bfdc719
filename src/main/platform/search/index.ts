import type { SearchPage } from '../../../domain/search.ts';
import { answer, type Answer } from './query/answer.ts';
import { Directory } from './query/directory.ts';
import { frequencyOf, resembling } from './query/resemble.ts';
import { Goods } from './query/goods.ts';
import { productsWithCode } from './query/text-match.ts';
import { fromBlobs, toBlobs } from './segment/blobs.ts';
import { buildSegment } from './segment/build.ts';
import { Segment } from './segment/segment.ts';
import { compactCode } from './text/fold.ts';
import type {
  CategoryCount,
  Clue,
  ContractsByKey,
  IndexBlobs,
  IndexedProduct,
  IndexQuery,
  IndexSuggestions,
  Listing,
  PricedProduct,
  ProductIndex,
  Resemblance,
} from './types.ts';

export { DamagedIndexError } from './segment/blobs.ts';

const SUGGESTED_PRODUCTS = 6;

/** Reads the products once, in any order, and keeps none of them in memory. */
export function buildIndex(products: Iterable<IndexedProduct>): IndexBlobs {
  return toBlobs(buildSegment(products));
}

/** Opens a built index, or an empty one. Throws `DamagedIndexError`. */
export function openIndex(blobs?: IndexBlobs): ProductIndex {
  return new SegmentedIndex(new Segment(blobs ? fromBlobs(blobs) : buildSegment([])));
}

/** A large segment that only loses products, and a small one of those that changed since. */
class SegmentedIndex implements ProductIndex {
  #base: Segment;
  #contracts: ContractsByKey = new Map();
  readonly #changed = new Map<number, IndexedProduct>();
  readonly #touched = new Set<number>();
  /** Null after an update: the small segment is built again when it is next needed. */
  #segments: Segment[] | null = null;
  #goods: { of: Segment[]; value: Goods } | null = null;
  #directory: { of: Segment[]; value: Directory } | null = null;

  constructor(base: Segment) {
    this.#base = base;
  }

  get size(): number {
    return this.#base.liveCount + this.#changed.size;
  }

  get changeCount(): number {
    return this.#touched.size;
  }

  update(changed: Iterable<IndexedProduct>, removed: Iterable<number> = []): void {
    for (const product of changed) {
      this.#base.remove(product.id);
      this.#changed.set(product.id, product);
      this.#touch(product.id);
    }
    for (const id of removed) {
      if (this.#base.remove(id) || this.#changed.delete(id)) this.#touch(id);
    }
  }

  setContractPrices(contracts: ContractsByKey, products: Iterable<PricedProduct>): void {
    this.#contracts = contracts;
    this.#base = this.#underContract(this.#base, products);
    // All three hold on to the earlier prices.
    this.#segments = this.#goods = this.#directory = null;
  }

  search(query: IndexQuery): SearchPage<number> {
    const { listing, facets } = this.#answer(query);
    return { ...listing, facets: facets() };
  }

  list(query: IndexQuery): Listing {
    return this.#answer(query).listing;
  }

  suggest(typed: string): IndexSuggestions {
    const { listing, text } = this.#answer({
      text: typed,
      pageSize: SUGGESTED_PRODUCTS,
    });
    if (!text) return { ids: [], nearMatches: false, brands: [], categories: [] };
    // In so short a list, near matches are offered only in place of full ones.
    const ids = listing.items.slice(0, listing.exactTotal || undefined);
    const nearMatches = ids.length > listing.exactTotal;
    return { ids, nearMatches, ...this.#currentDirectory().suggest(text.words) };
  }

  findByCode(code: string): number[] {
    const compact = compactCode(code);
    return this.#current()
      .flatMap((segment) => productsWithCode(segment, compact).map((at) => segment.arrays.id[at]!))
      .sort((a, b) => a - b);
  }

  resembling(clues: readonly Clue[], limit: number): Resemblance[] {
    return resembling(this.#current(), clues, limit);
  }

  frequency(term: string): number {
    return frequencyOf(this.#current(), term);
  }

  similarWords(word: string): string[] {
    const edits = word.length >= 8 ? 2 : 1;
    return this.#current().flatMap(({ dictionary }) => dictionary.similarTo(word, edits));
  }

  categories(): CategoryCount[] {
    return [...this.#currentDirectory().categories];
  }

  #touch(id: number): void {
    this.#touched.add(id);
    this.#segments = null;
  }

  #current(): Segment[] {
    this.#segments ??= this.#changed.size === 0 ? [this.#base] : [this.#base, this.#changes()];
    return this.#segments;
  }

  #changes(): Segment {
    const changed = [...this.#changed.values()];
    return this.#underContract(new Segment(buildSegment(changed)), changed);
  }

  #underContract(segment: Segment, products: Iterable<PricedProduct>): Segment {
    return segment.withContracts(
      [...products].flatMap((product) => {
        const contracts = this.#contracts.get(product.key);
        return contracts ? { ...product, contracts } : [];
      }),
    );
  }

  #answer(query: IndexQuery): Answer {
    return answer(this.#current(), this.#currentGoods(), query);
  }

  #currentGoods(): Goods {
    const segments = this.#current();
    if (this.#goods?.of !== segments) this.#goods = { of: segments, value: new Goods(segments) };
    return this.#goods.value;
  }

  #currentDirectory(): Directory {
    const segments = this.#current();
    if (this.#directory?.of !== segments) {
      this.#directory = {
        of: segments,
        value: new Directory(segments, this.#currentGoods(), this.#directory?.value),
      };
    }
    return this.#directory.value;
  }
}
