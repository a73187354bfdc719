import { z } from 'zod';
import { replacedSchema } from './basket/replaced.ts';
import type { CartItem } from './api/cart.ts';
import { keyField } from './fields.ts';
import type { TaxSplit } from './gst.ts';
import { LIMITS } from './limits.ts';
import { formatCount } from './money.ts';
import type { ProductSummary } from './product.ts';

const MEGABYTE = 1024 * 1024;
export const PURCHASE_LIST_LIMITS = {
  bytes: 20 * MEGABYTE,
  unpackedBytes: 200 * MEGABYTE,
  rows: 20_000,
};

const cell = z.string().max(LIMITS.productName);

/** One row of a purchase list, as it was written. */
export const entrySchema = z.object({
  /** As a spreadsheet shows it. It also identifies the entry. */
  row: z.number().int(),
  /** A SKU, or a description where the row has none. */
  item: cell,
  /** What else the row says of the product. */
  description: cell,
  size: cell,
  quantity: cell,
  /** The product that the buyer chose for this row. */
  chosenKey: keyField.nullable(),
  /** What the row says beside its product and quantity. */
  note: cell,
  /** The whole line. Empty for a row that was typed in the grid. */
  words: cell,
  /** Questions that the row's words leave open. Each stands until that very one is answered. */
  productDoubt: cell.nullable(),
  quantityDoubt: cell.nullable(),
  /** What the two cells held before the buyer changed them, which tells what they chose. */
  writtenSize: cell.optional(),
  earlierQuantity: cell.optional(),
  replaced: replacedSchema,
  /** Absent where the row does not say. */
  indent: cell.optional(),
  site: cell.optional(),
  costCentre: cell.optional(),
  requiredBy: cell.optional(),
});
export type Entry = z.output<typeof entrySchema>;

/** What a row may say of where, when and for whom it is wanted. */
export const DETAIL_LABELS = {
  indent: 'Indent number',
  site: 'Site',
  costCentre: 'Cost centre',
  requiredBy: 'Required by',
} as const;
export type Detail = keyof typeof DETAIL_LABELS;
export const DETAILS = Object.keys(DETAIL_LABELS) as Detail[];

/** With no key for a detail that is blank. */
export function detailsFrom(read: (detail: Detail) => string | undefined): Pick<Entry, Detail> {
  return Object.fromEntries(
    DETAILS.map((detail) => [detail, read(detail)] as const).filter(([, text]) => text),
  );
}

/** The cart has no place for details, so such a list becomes an order plan. */
export function hasDetails(entry: Entry): boolean {
  return DETAILS.some((detail) => entry[detail]);
}

export const entriesSchema = z
  .array(entrySchema)
  .max(
    PURCHASE_LIST_LIMITS.rows,
    `A list has at most ${formatCount(PURCHASE_LIST_LIMITS.rows)} rows.`,
  );

export function newEntry(row: number, fields: Partial<Entry> = {}): Entry {
  const blank = { item: '', description: '', size: '', quantity: '', note: '', words: '' };
  return { row, ...blank, chosenKey: null, productDoubt: null, quantityDoubt: null, ...fields };
}

/** A change answers only the doubt that it is about. */
export function changedEntry(entry: Entry, change: Partial<Entry>): Entry {
  return {
    ...entry,
    ...('quantity' in change && { quantityDoubt: null }),
    ...((change.quantity ?? entry.quantity) !== entry.quantity && {
      earlierQuantity: entry.quantity,
    }),
    // In a row that is being typed, the size is still part of what is written.
    ...('size' in change && entry.words !== '' && { writtenSize: entry.writtenSize ?? entry.size }),
    ...(('item' in change || 'chosenKey' in change) && { productDoubt: null }),
    ...change,
  };
}

/** A line that was passed over, with the row that it would make. */
export interface SkippedLine {
  text: string;
  /** What it was taken for, in a word or two. */
  reason: string;
  /** It would be a row, were it not quoted. */
  asksForGoods: boolean;
  entry: Entry;
}

export const QUOTED_MAIL = 'Quoted mail';

export const COLUMN_ROLES = [
  'sku',
  'name',
  'description',
  'brand',
  'size',
  'quantity',
  'unit',
  'remarks',
  'indent',
  'site',
  'costCentre',
  'requiredBy',
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** Why a table cannot be read with its columns in these roles; null when it can. */
export function choiceProblem(roles: readonly (ColumnRole | null)[]): string | null {
  if (!roles.some((role) => role === 'sku' || role === 'name' || role === 'description'))
    return 'Choose the column that holds the SKU or the name.';
  return roles.includes('quantity') ? null : 'Choose the column that holds the quantity.';
}

/** What each column of a table holds, by the buyer's word. */
export const columnChoiceSchema = z
  .array(z.enum(COLUMN_ROLES).nullable())
  .refine((roles) => choiceProblem(roles) === null, 'Choose the product and the quantity.');
export type ColumnChoice = z.output<typeof columnChoiceSchema>;

export type Outcome =
  | 'matched'
  /** Added to the line of an earlier row for the same site and cost centre. */
  | 'merged'
  /** There are candidates, and the buyer has to choose. */
  | 'unconfirmed'
  | 'needs-size'
  | 'short-of-stock'
  | 'bad-quantity'
  /** Its site, cost centre or date cannot be used. */
  | 'bad-detail'
  | 'unknown';

export function isReady(outcome: Outcome): boolean {
  return outcome === 'matched' || outcome === 'merged';
}

/** What a row shows of a product. A review of thousands of rows crosses the bridge at each edit. */
export type RowProduct = Pick<
  ProductSummary,
  | 'key'
  | 'categories'
  | 'productId'
  | 'name'
  | 'sizes'
  | 'unit'
  | 'price'
  | 'breaks'
  | 'contracts'
  | 'stock'
  | 'minOrderQty'
  | 'pack'
  | 'seller'
>;

/** The words that set a row and its candidate apart, in lower case. */
export interface Differences {
  inRow: string[];
  inName: string[];
}

/** A row that the company's item list has settled. */
export interface Remembered {
  /** By what, and which choices were made again. */
  note: string;
  /** The quantity if it were rounded the other way. */
  otherRounding: number | null;
}

export interface ReviewedRow {
  row: number;
  outcome: Outcome;
  /** Null for a plain match. */
  reason: string | null;
  /** The product that the row means. While it is unconfirmed, the best candidate. */
  product: RowProduct | null;
  /** The row is unconfirmed, but this product fits its words and no other does as well. */
  sure: boolean;
  /** Null unless it is unconfirmed. */
  differences: Differences | null;
  remembered?: Remembered;
  /** For a ready row with breaks or a contract, all of the product that is ordered with it. That decides its price. */
  inAll?: number;
  /** As the product spells it. */
  size: string | null;
  /** In the unit that the product, or the best candidate, is sold by. */
  quantity: number | null;
  /** How that comes to what was asked for: `3 × 200 = 600 pieces`. */
  conversion: string | null;
  /** What a remainder, or a quantity in another unit, may mean. */
  likelyQuantities: number[];
}

export interface Review {
  rows: ReviewedRow[];
  /** What the ready rows come to: one line for each product and size. */
  items: CartItem[];
  placeOfSupply: string | null;
  totals: TaxSplit;
}
