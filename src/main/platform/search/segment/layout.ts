import {
  DISCOUNT_STEPS,
  PRICE_BANDS,
  STOCK_BANDS,
  STOCK_STEPS,
  type Range,
} from '../../../../domain/search.ts';

/** Raise it with any change to the arrays, or to how text becomes terms: saved indexes rebuild. */
export const INDEX_FORMAT = 5;

/** Postings number their blocks of 32 products in 16 bits. */
export const MAX_PRODUCTS = 2_000_000;

/**
 * A segment's arrays. Its products are numbered by category, brand, sizes and name, so a category
 * is one stretch of every array, and products that share words share blocks.
 */
export const ARRAYS = {
  // One value for each product.
  id: Uint32Array,
  price: Float64Array,
  /** Of one piece, metre or kg, and the place of that unit among the units. */
  unitPrice: Float64Array,
  unit: Uint8Array,
  stock: Uint32Array,
  /** A hash of its `goodsKey`. */
  goods: Float64Array,
  /** 0 if its least order is in stock, 1 if less is, and 2 if none. */
  shortage: Uint8Array,
  days: Uint16Array,
  /** In hundredths of a percent. */
  discount: Uint16Array,
  /** Tenths of a star, then the number of reviews. */
  rating: Uint32Array,
  createdAt: Float64Array,
  /** Which of `Labels.sellers`. */
  seller: Uint32Array,
  nameLength: Uint8Array,
  /** Its name's rank among the sort keys in `nameBytes`. */
  name: Uint32Array,
  nameBytes: Uint8Array,
  nameGroups: Uint32Array,

  // The products in each order.
  byId: Uint32Array,
  byNewest: Uint32Array,
  byPriceUp: Uint32Array,
  byPriceDown: Uint32Array,
  byUnitPrice: Uint32Array,
  byDiscount: Uint32Array,
  byRating: Uint32Array,
  byName: Uint32Array,
  /** The offers of the same goods together, best first. */
  byGoods: Uint32Array,

  /** The set of products that are a further offer of the goods before them. */
  followers: Int32Array,
  /** The goods with several sellers whose offers could not be put side by side. */
  scatteredGoods: Float64Array,

  // Each product's specifications, as numbers of the distinct pairs of label and value.
  specStarts: Uint32Array,
  specPairs: Uint32Array,
  /** For each pair, which of `Labels.specs` it has. */
  pairLabels: Uint32Array,
  pairBytes: Uint8Array,
  pairStarts: Uint32Array,

  /** The set of products in each of `BANDS`, one after another. */
  bands: Int32Array,

  // Runs of products with one label: where each run starts, and which of `Labels` it has.
  categoryStarts: Uint32Array,
  categoryLabels: Uint32Array,
  brandStarts: Uint32Array,
  brandLabels: Uint32Array,
  sizeStarts: Uint32Array,
  sizeLabels: Uint32Array,

  // The terms in order, and where the postings of each start.
  termBytes: Uint8Array,
  termStarts: Uint32Array,
  postingStarts: Uint32Array,
  // A posting: the products of one block that have the term in the same fields.
  postingBlocks: Uint16Array,
  postingMasks: Int32Array,
  postingFields: Uint8Array,

  // The words that a typo may stand for, shortest first.
  spellingLetters: Uint16Array,
  spellingSets: Int32Array,
  /** For each length, how many words are shorter. */
  spellingStarts: Uint32Array,
} as const;

export type Arrays = { [Name in keyof typeof ARRAYS]: (typeof ARRAYS)[Name]['prototype'] };

export interface Labels {
  categories: string[][];
  /** An empty name stands for no brand. */
  brands: string[];
  sizes: string[][];
  /** Their ids. */
  sellers: string[];
  specs: string[];
}

export interface SegmentData {
  arrays: Arrays;
  labels: Labels;
}

export type RangeColumn = 'price' | 'stock' | 'discount';

export interface Band {
  column: RangeColumn;
  min: number;
  max: number;
}

export function bandOf(column: RangeColumn, { min = 0, max = Infinity }: Range): Band {
  return { column, min, max };
}

export function discountBand(percent: number): Band {
  // The slack keeps 20.1 × 100, which is a hair above 2010, from rounding up.
  return bandOf('discount', { min: Math.ceil(percent * 100 - 1e-6) });
}

/** The ranges that are counted. */
export const FACET_BANDS = {
  price: PRICE_BANDS.map((range) => bandOf('price', range)),
  // Goods may be in several bands, so the steps are not sums of them.
  stock: [...STOCK_BANDS, ...STOCK_STEPS.map((min) => ({ min }))].map((range) =>
    bandOf('stock', range),
  ),
  discount: DISCOUNT_STEPS.map(discountBand),
};

/** The ranges that the filters offer, whose sets are worked out ahead. */
export const BANDS: readonly Band[] = Object.values(FACET_BANDS).flat();
