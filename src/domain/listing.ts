// A product as its seller keeps it: which of its fields wait for approval, and how it stands.
import type { Paise } from './money.ts';

export type ProductFields = Record<string, unknown>;

/** Among a product's changes: its levels. */
export const CATEGORY = 'category';

/** What a product is. A change to one of these waits for an operator. */
export const REVIEWED_FIELDS = {
  productName: 'Name',
  [CATEGORY]: 'Category',
  productId: 'SKU',
  images: 'Pictures',
  brand: 'Brand',
  color: 'Colour',
  size: 'Sizes',
  unit: 'Sold per',
  packSize: 'Pack size',
  packUnit: 'Pack unit',
  hsnCode: 'HSN code',
  gstRate: 'GST rate',
  description: 'Description',
  specifications: 'Specifications',
  type: 'Type',
  material: 'Material',
  pattern: 'Pattern',
  soleMaterial: 'Sole material',
  netWeight: 'Net weight',
  netQuantity: 'Net quantity',
  height: 'Height',
  ingredients: 'Ingredients',
  usage: 'Usage',
  countryOfOrigin: 'Country of origin',
  mfgDetails: 'Manufacturer',
  packerDetails: 'Packer',
  nonReturnable: 'Not returnable',
} as const;

/** The terms on which it is sold, which apply at once. */
export const TERM_FIELDS = [
  ...['kPrice', 'mrp', 'priceBreaks', 'copiedPrice', 'defectivePrice', 'inStock'],
  ...['minOrderQty', 'leadDays', 'unpublished'],
];

/** Pictures are kept in Storage under `folder/{uid}/`. */
export const PICTURES = {
  folder: 'Listings',
  maxBytes: 5 * 1024 * 1024,
  maxFiles: 12,
  contentTypes: ['image/jpeg', 'image/png', 'image/webp'],
};

export const LISTING_STATES = {
  live: 'On sale',
  'change-waiting': 'Change awaits approval',
  'change-rejected': 'Change rejected',
  waiting: 'Awaits approval',
  rejected: 'Rejected',
  'off-sale': 'Off sale',
} as const;
export type ListingState = keyof typeof LISTING_STATES;

export interface ListingRow {
  key: string;
  levels: string[];
  sku: string;
  name: string;
  price: Paise;
  mrp: Paise;
  stock: number;
  hsn: string | null;
  gstRate: number | null;
  state: ListingState;
  offSale: boolean;
  /** Why an operator rejected it. */
  reason: string | null;
  /** Something of it is still in the outbox. */
  unsent?: boolean;
}

/** Kept for each of a seller's products that is not simply on sale. */
export interface Submission {
  key: string;
  levels: string[];
  /** The product in the catalogue, when this was last written. */
  record: ProductFields;
  /** What an approved product is to become, with null for a field to remove. */
  changes: ProductFields;
  /** `settled` is for one that is only off sale. */
  state: 'waiting' | 'rejected' | 'settled';
  reason: string | null;
  /** When what it is last changed. An operator's decision names it. */
  at: number;
}

/** The seller's edit is a difference, so what orders took meanwhile stays taken. None left means none. */
export function stockAfterEdit(now: number, { seen, to }: { seen: number; to: number }): number {
  return to === 0 ? 0 : Math.max(0, now + to - seen);
}
