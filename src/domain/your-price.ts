// The price that lists show and search goes by, before any quantity is chosen.
import { priceFor, type Price } from './prices.ts';
import type { ProductSummary } from './product.ts';

export type Listed = Pick<ProductSummary, 'price' | 'contracts' | 'minOrderQty'>;

/** Of the least order, under the company's contracts. Quantity breaks wait for a quantity. */
export function yourPrice({ price, contracts, minOrderQty }: Listed): Price {
  return priceFor({ price, contracts }, minOrderQty);
}
