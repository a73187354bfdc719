import { z } from 'zod';
import type { Paise } from './money.ts';
import type { SpecRange } from './specifications.ts';

export const SORTS = [
  'relevance',
  'newest',
  'price-asc',
  'price-desc',
  'unit-price',
  'discount',
  'rating',
  'name',
] as const;
export type Sort = (typeof SORTS)[number];

/** Inclusive at both ends. A missing end is open. */
const rangeSchema = z.object({ min: z.number().optional(), max: z.number().optional() });
export type Range = z.infer<typeof rangeSchema>;

const rupees = (amount: number): Paise => amount * 100;

export const PRICE_BANDS = [
  { id: '0-500', min: 0, max: rupees(500) },
  { id: '500-1000', min: rupees(500), max: rupees(1000) },
  { id: '1000-5000', min: rupees(1000), max: rupees(5000) },
  { id: '5000-10000', min: rupees(5000), max: rupees(10_000) },
  { id: '10000-20000', min: rupees(10_000), max: rupees(20_000) },
  { id: '20000', min: rupees(20_000) + 1 },
] as const satisfies readonly (Range & { id: string })[];

export const STOCK_STEPS = [10, 20, 50, 100] as const;
/** The corporate gifts page's reading of `STOCK_STEPS`: each up to the next. */
export const STOCK_BANDS: readonly Range[] = STOCK_STEPS.map((min, index) => {
  const next = STOCK_STEPS[index + 1];
  return next === undefined ? { min } : { min, max: next - 1 };
});
export const DISCOUNT_STEPS = [50, 40, 30, 20, 10, 0] as const;

export const PAGE_SIZE = 12;

export const MOST_SPEC_FILTERS = 20;
export const MOST_SPEC_VALUES = 100;

/** A product passes with any of `values`, if there are some, and within `range`, if there is one. */
const specFilterSchema = z.object({
  label: z.string(),
  values: z.array(z.string()).max(MOST_SPEC_VALUES).default([]),
  range: rangeSchema.extend({ unit: z.string() }).optional(),
});
export type SpecFilter = z.output<typeof specFilterSchema>;

export const searchQuerySchema = z.object({
  text: z.string().default(''),
  /** Levels from the top; each is compared without case. */
  category: z.array(z.string()).max(4).default([]),
  /** One level below `category`, chosen as a filter: its siblings keep their counts. */
  subcategory: z.string().optional(),
  /** A `Seller.id`: all that this seller offers, and nothing else. */
  seller: z.string().optional(),
  /** Any part of the brand, without case. */
  brand: z.string().optional(),
  price: rangeSchema.optional(),
  stock: rangeSchema.optional(),
  /** One of the product's sizes, whole and without case: L is not XL. */
  size: z.string().optional(),
  minDiscount: z.number().optional(),
  /** Only products whose price is a contract's. */
  contractsOnly: z.boolean().optional(),
  specs: z.array(specFilterSchema).max(MOST_SPEC_FILTERS).optional(),
  /** Asks for `Facets.specs`, which cost a pass over the results. */
  withSpecs: z.boolean().optional(),
  /** Without text, relevance means newest first. */
  sort: z.enum(SORTS).default('relevance'),
  /** From 1; clamped to the last page. */
  page: z.number().int().default(1),
  pageSize: z.number().int().min(1).max(10_000).default(PAGE_SIZE),
});
export type SearchQuery = z.output<typeof searchQuerySchema>;

export interface FacetCount {
  value: string;
  count: number;
}

export interface SpecFacet {
  label: string;
  /** Smallest first, or else by the alphabet. One that the other filters rule out counts 0. */
  values: FacetCount[];
  /** Where the values are numbers: from the least to the greatest. */
  range: Required<SpecRange> | null;
}

/** Each count is of goods, and applies every filter but its own. */
export interface Facets {
  /** The level below `category`. */
  categories: FacetCount[];
  /** The commonest brands, and those that the brand filter names, most products first. */
  brands: FacetCount[];
  sizes: FacetCount[];
  /** By `PRICE_BANDS`. */
  price: number[];
  /** Products with at least each of `STOCK_STEPS` in stock. */
  stock: number[];
  /** By `STOCK_BANDS`. */
  stockBands: number[];
  /** Products with at least each of `DISCOUNT_STEPS` percent off. */
  discount: number[];
  /** Products at a contract's price. Null when the company has no such price anywhere. */
  contracts: number | null;
  /** What most of the results state, and differ in. Empty unless asked for. */
  specs: SpecFacet[];
}

export interface SearchPage<Item> {
  items: Item[];
  total: number;
  /** How many of `total` match every word. The rest follow them, as near matches. */
  exactTotal: number;
  page: number;
  pageCount: number;
  facets: Facets;
  /** The text was longer than `LIMITS.query` and was cut. */
  textCut: boolean;
}
