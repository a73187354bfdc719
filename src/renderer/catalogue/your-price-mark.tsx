import type { ReactNode } from 'react';
import { formatPrice } from '../../domain/money.ts';
import { PRICE_SOURCES } from '../../domain/prices.ts';
import type { ProductSummary } from '../../domain/product.ts';
import { yourPrice } from '../../domain/your-price.ts';
import { Badge } from '../ui/index.ts';

/** Goes with a price that a contract has lowered. Nothing for the catalogue's. */
export function YourPriceMark({ product }: { product: ProductSummary }): ReactNode {
  return (
    yourPrice(product).source && (
      <span title={`By contract. The catalogue's price is ${formatPrice(product.price)}.`}>
        <Badge tone="accent">{PRICE_SOURCES.contract}</Badge>
      </span>
    )
  );
}
