import type { Paise } from './money.ts';
import { priceFor, type Priced } from './prices.ts';
import type { ProductSummary } from './product.ts';

export interface CartLine {
  productKey: string;
  size: string | null;
  quantity: number;
  /** Null when the product is not in the catalogue, or not yet. */
  product: ProductSummary | null;
  /** The quantity of all its sizes, which decides the price. */
  inAll: number;
  total: Paise;
  /** The price that the buyer last agreed to, when today's differs from it. */
  previousPrice: Paise | null;
  /** Why this line cannot be ordered as it stands. */
  problem: string | null;
}

export interface Cart {
  lines: CartLine[];
  /** Products, however many sizes each has: the number on the cart's badge. */
  productCount: number;
  total: Paise;
  mrpTotal: Paise;
}

/** The most products that the price summary has a row for. */
export const SUMMARY_PRODUCTS = 7;

/** What the screens say of a cart as a whole. Its size does not grow with the cart's. */
export interface CartTotals extends Omit<Cart, 'lines'> {
  lineCount: number;
  /** Products that the catalogue has. */
  listedCount: number;
  /** Products whose price has changed since the buyer agreed to it. */
  repricedCount: number;
  /** Their new unit prices added up, which tells a further change from one of a quantity. */
  repricedSum: Paise;
  /** Lines that cannot be ordered. */
  problemCount: number;
  /** The first few listed products, each with all its sizes. */
  leading: { name: string; total: Paise }[];
}

export function lineId({ productKey, size }: Pick<CartLine, 'productKey' | 'size'>): string {
  return `${productKey}/${size ?? ''}`;
}

export interface PriceChange {
  productKey: string;
  name: string;
  from: Paise;
  to: Paise;
}

/** The agreed price, if the buyer must be told that it no longer holds. A lower step is no news. */
export function outdatedPrice(agreed: Paise | null, product: Priced, inAll: number): Paise | null {
  if (agreed === null) return null;
  const offered = [product, ...(product.breaks ?? []), ...(product.contracts ?? [])];
  const holds =
    priceFor(product, inAll).unitPrice <= agreed && offered.some(({ price }) => price === agreed);
  return holds ? null : agreed;
}

/** Why `quantity`, summed over all sizes, cannot be ordered; null when it can. */
export function quantityProblem(product: ProductSummary, quantity: number): string | null {
  if (product.stock <= 0) return 'Product is out of stock.';
  if (quantity > product.stock) return `Only ${product.stock} in stock; you asked for ${quantity}.`;
  if (quantity < product.minOrderQty) return `The minimum order is ${product.minOrderQty}.`;
  return null;
}

/** The size that is meant. A product with one size leaves no choice; among several, none is assumed. */
export function sizeMeant({ sizes }: ProductSummary, size: string | null): string | null {
  if (sizes.length === 0) return null;
  return size ?? (sizes.length === 1 ? sizes[0]! : null);
}

export function sizeProblem(product: ProductSummary, size: string | null): string | null {
  if (product.sizes.length === 0 || (size !== null && product.sizes.includes(size))) return null;
  return `${size === null ? 'A size is needed' : `Size ${size} is not offered`}. Choose from ${product.sizes.join(', ')}.`;
}
