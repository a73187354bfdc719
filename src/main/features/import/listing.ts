import type { WrittenBreak } from '../../../domain/price-breaks.ts';
import type { ProductRecord } from '../../../domain/product-record.ts';

/** What a row says of a product. A field that the row leaves blank is absent. */
export type ListedFields = Partial<
  Omit<
    ProductRecord,
    'productKey' | 'L1' | 'L2' | 'L3' | 'L4' | 'copiedPrice' | 'priceBreaks' | 'ratings'
  >
>;

export type PriceField = 'kPrice' | 'mrp';

export interface Listing {
  row: number;
  /** As far as the row gives them. */
  levels: string[];
  fields: ListedFields;
  /** For a new product whose row has no name. */
  defaultName?: string;
  /** The prices that are before GST. The rate may be known only from the stored product. */
  beforeGst?: PriceField[];
  /** As written: they are judged once the price and the rate are settled. No steps remove them. */
  breaks?: { steps: WrittenBreak[]; beforeGst: boolean; countsPieces: boolean };
  /** Its `mrp` is a regular or list price, and its table has no other. */
  hasOnlyListPrice?: true;
  /** The row says that there is stock, but not how much. */
  available?: true;
  /** What the operator is told if the row is imported. */
  warnings?: string[];
  /** Later rows that say the same. They stand or fall with this one. */
  repeats?: number[];
}

export interface CodedListing extends Listing {
  fields: ListedFields & { productId: string };
}

export interface RowProblem {
  row: number;
  reason: string;
}

export function warn(listing: Listing, message: string): void {
  if (!listing.warnings?.includes(message))
    listing.warnings = [...(listing.warnings ?? []), message];
}
