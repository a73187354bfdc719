// The price that lists show and search goes by, before any quantity is chosen.
import { priceFor, type Price } from './prices.ts';
import type { ProductSummary } from './product.ts';

type Listed = Pick<ProductSummary, 'price' | 'contracts' | 'minOrderQty'>;

/** Of the least order, under the company's contracts. Quantity breaks wait for a quantity. */
export function yourPrice({ price, contracts, minOrderQty }: Listed): Price {
  return priceFor({ price, contracts }, minOrderQty);
}

/** For showing and comparing: `price` is `yourPrice`. Never order from it. */
export function atYourPrice<Own extends Listed>(product: Own): Own {
  return product.contracts ? { ...product, price: yourPrice(product).unitPrice } : product;
}

/** For what a window keeps, which must not outlast the contract or the company. */
export function withoutContracts(product: ProductSummary): ProductSummary {
  return product.contracts ? { ...product, contracts: undefined } : product;
}
