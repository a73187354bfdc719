import type { ReactNode } from 'react';
import { formatCount, formatPrice, formatRupees } from '../../domain/money.ts';
import { nearbyBreak, whyLower } from '../../domain/price-ladder.ts';
import type { PriceSource } from '../../domain/prices.ts';
import type { ProductSummary } from '../../domain/product.ts';
import { Badge, Muted } from '../ui/index.ts';

/** Why a price is not the catalogue's. Nothing where it is. */
export function PriceReason({ source }: { source?: PriceSource | null }): ReactNode {
  return (
    source && (
      <div>
        <Badge tone="accent">{whyLower(source)}</Badge>
      </div>
    )
  );
}

/** `inAll` counts all sizes. */
export function BreakHint({
  product,
  inAll,
}: {
  product: ProductSummary;
  inAll: number;
}): ReactNode {
  const near = nearbyBreak(product, inAll);
  if (!near) return null;
  return (
    <Muted>
      Add {formatCount(near.more)} more{product.sizes.length > 1 && ', in any size,'} and pay{' '}
      {formatPrice(near.price)} each
      {near.extra < 0 && <strong>: {formatRupees(-near.extra)} less in all</strong>}.
    </Muted>
  );
}
