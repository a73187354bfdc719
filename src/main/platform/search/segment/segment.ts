import { labelKey } from '../text/fold.ts';
import type { PricedProduct } from '../types.ts';
import { BandCounts, SplitSet } from './band-counts.ts';
import { bitCount, blockCount, lowestBit, setRun, type Bits, type Span } from './bits.ts';
import { Dictionary, type Postings } from './dictionary.ts';
import {
  BANDS,
  FACET_BANDS,
  type Arrays,
  type Band,
  type Labels,
  type SegmentData,
} from './layout.ts';
import { OfferRuns } from './offer-runs.ts';
import { placeOf, repriced, type Repriced } from './prices.ts';
import { Runs } from './runs.ts';
import { Specs } from './specs.ts';
import { UpsetRuns } from './upset-runs.ts';

/** Products that were indexed together. Nothing in it changes but which of them are still live. */
export class Segment {
  /** With the company's contract prices, if it has any. */
  readonly arrays: Arrays;
  /** The products whose price is a contract's. Null when there are none. */
  readonly contracted: Bits | null;
  readonly labels: Labels;
  /** `labels` as they are compared. */
  readonly keys: Omit<Labels, 'sellers' | 'specs'>;
  readonly size: number;
  readonly whole: Span;
  readonly live: Bits;
  liveCount: number;
  readonly dictionary: Dictionary;
  readonly categories: Runs;
  readonly brands: Runs;
  readonly sizes: Runs;
  /** For each block, the least `nameLength` in it. */
  readonly shortestNames: Uint8Array;
  readonly specs: Specs;
  readonly offerRuns: OfferRuns;
  readonly facetBands: Record<keyof typeof FACET_BANDS, BandCounts>;
  /** Room for the set that they count. */
  readonly split: SplitSet;
  /** Room for a query to score in. The weights are all zero between queries. */
  readonly scores: Uint32Array;
  readonly bestWeights: Uint8Array;
  /** Likewise, with one value for each block. */
  readonly ceilings: Uint32Array;
  readonly bestBlockWeights: Uint8Array;
  readonly #listed: SegmentData;
  readonly #members: Uint32Array;
  readonly #bands: Bits[];
  readonly #spareBits: Bits[] = [];
  #sparesInUse = 0;

  constructor(listed: SegmentData, prices: Repriced | null = null) {
    const { labels } = listed;
    const { arrays } = prices ?? listed;
    this.#listed = listed;
    this.contracted = prices?.contracted ?? null;
    this.arrays = arrays;
    this.labels = labels;
    this.keys = {
      categories: labels.categories.map((path) => path.map(labelKey)),
      brands: labels.brands.map(labelKey),
      sizes: labels.sizes.map((sizes) => sizes.map(labelKey)),
    };
    this.size = this.liveCount = arrays.id.length;
    this.whole = { from: 0, to: blockCount(this.size) };
    this.live = new Int32Array(this.whole.to);
    setRun(this.live, 0, this.size);
    this.dictionary = new Dictionary(arrays);
    this.categories = new Runs(arrays.categoryStarts, arrays.categoryLabels);
    this.brands = new Runs(arrays.brandStarts, arrays.brandLabels);
    this.sizes = new Runs(arrays.sizeStarts, arrays.sizeLabels);
    const blocks = this.whole.to;
    this.#bands = BANDS.map((_, at) => arrays.bands.subarray(at * blocks, (at + 1) * blocks));
    const countsOf = (bands: readonly Band[]): BandCounts =>
      new BandCounts(
        bands.map((band) => this.band(band)!),
        blocks,
      );
    this.facetBands = {
      price: countsOf(FACET_BANDS.price),
      stock: countsOf(FACET_BANDS.stock),
      discount: countsOf(FACET_BANDS.discount),
    };
    this.specs = new Specs(arrays, labels.specs);
    this.offerRuns = new OfferRuns(
      arrays,
      Object.values(this.facetBands).map(({ bands }) => bands),
      prices && new UpsetRuns(arrays),
    );
    this.split = new SplitSet(blocks);
    this.shortestNames = leastOfEachBlock(arrays.nameLength);
    this.ceilings = new Uint32Array(blocks);
    this.bestBlockWeights = new Uint8Array(blocks);
    this.#members = new Uint32Array(this.size);
    this.scores = new Uint32Array(this.size);
    this.bestWeights = new Uint8Array(this.size);
  }

  /** What takes this one's place when these are all the products that have contracts. */
  withContracts(products: Iterable<PricedProduct>): Segment {
    const prices = repriced(this.#listed.arrays, products);
    if (!prices && !this.contracted) return this;
    const next = new Segment(this.#listed, prices);
    next.live.set(this.live);
    next.liveCount = this.liveCount;
    for (const goods of this.offerRuns.dissolved) next.offerRuns.dissolve(goods);
    return next;
  }

  /** The products in a range, if it is one of those that are worked out ahead. */
  band({ column, min, max }: Band): Bits | undefined {
    return this.#bands[
      BANDS.findIndex((own) => own.column === column && own.min === min && own.max === max)
    ];
  }

  /** Returns whether the product was live here. */
  remove(id: number): boolean {
    const product = placeOf(this.arrays, id);
    if (product === undefined) return false;
    const bit = this.live[product >>> 5]! & (1 << product);
    if (bit === 0) return false;
    this.live[product >>> 5]! ^= bit;
    this.liveCount--;
    this.offerRuns.dissolve(this.arrays.goods[product]!);
    return true;
  }

  /** How many live products the postings name; counting may stop once there are `enough`. */
  countLive({ blocks, masks, from, to }: Postings, enough = Infinity): number {
    let count = 0;
    for (let at = from; at < to && count < enough; at++) {
      count += bitCount(masks[at]! & this.live[blocks[at]!]!);
    }
    return count;
  }

  /** The products of `bits`. The list lasts until the next call. */
  membersOf(bits: Bits, { from, to }: Span): Uint32Array {
    const members = this.#members;
    let count = 0;
    for (let block = from; block < to; block++) {
      for (let rest = bits[block]!; rest !== 0; rest &= rest - 1) {
        members[count++] = (block << 5) | lowestBit(rest);
      }
    }
    return members.subarray(0, count);
  }

  /** The blocks in which `bits` has products. The list lasts until the next call of either. */
  blocksOf(bits: Bits, { from, to }: Span): Uint32Array {
    const blocks = this.#members;
    let count = 0;
    for (let block = from; block < to; block++) if (bits[block] !== 0) blocks[count++] = block;
    return blocks.subarray(0, count);
  }

  /** An empty set, which lasts until `releaseBits`. Allocating one would cost more than a query. */
  borrowBits(): Bits {
    const bits = (this.#spareBits[this.#sparesInUse++] ??= new Int32Array(this.whole.to));
    return bits.fill(0);
  }

  releaseBits(): void {
    this.#sparesInUse = 0;
  }
}

function leastOfEachBlock(values: Uint8Array): Uint8Array {
  const least = new Uint8Array(blockCount(values.length)).fill(255);
  for (let at = 0; at < values.length; at++)
    least[at >>> 5] = Math.min(least[at >>> 5]!, values[at]!);
  return least;
}
