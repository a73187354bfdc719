import type { CartItem } from './api/cart.ts';
import { LIMITS } from './limits.ts';
import { formatCount, type Paise } from './money.ts';
import type { ProductSummary } from './product.ts';

export const LIST_NAME_LENGTH = 80;
export const TOO_MANY_LINES = `A list holds at most ${formatCount(LIMITS.cartLines)} lines.`;

/** Good news about a product on a list or the wishlist, since the buyer last looked. */
export interface Mark {
  /** The earlier price, when today's is lower. */
  droppedFrom: Paise | null;
  backInStock: boolean;
}

/** A product as it was when it was saved or ordered. */
export interface PastLine extends CartItem {
  name: string;
  productId: string;
  price: Paise;
}

export interface ListLine extends PastLine {
  /** Null when it is no longer listed. */
  product: ProductSummary | null;
  /** The list's quantity of all its sizes, which decides the price. */
  inAll: number;
  /** Why it could not be ordered today. */
  problem: string | null;
}

export interface RequisitionList {
  id: string;
  name: string;
  updatedAt: number;
  /** The name of the member who changed it last. */
  updatedBy: string | null;
  lines: ListLine[];
  /** At today's prices. */
  total: Paise;
}

export interface ListCard extends Omit<RequisitionList, 'lines'> {
  lineCount: number;
  priceDrops: number;
  backInStock: number;
}

export interface ProductChange {
  productKey: string;
  name: string;
  /** Over all its sizes. */
  quantity: number;
  from: Paise;
  /** Null when it is no longer listed. */
  to: Paise | null;
  /** Why it is left out; null when only its price has changed. */
  problem: string | null;
  /** As much as there is of a product that is short of stock, for a buyer who wants that. */
  part: CartItem | null;
}

/** An earlier order or a list, as it could be put in the cart today. */
export interface Comparison {
  /** What is left out first, then price rises, then price drops. */
  changes: ProductChange[];
  items: CartItem[];
  /** What `items` cost today, and what they cost then. */
  total: Paise;
  previousTotal: Paise;
}
