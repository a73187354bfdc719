import type { ReactNode } from 'react';
import { formatCount, formatPrice } from '../../domain/money.ts';
import { stepsFrom } from '../../domain/price-ladder.ts';
import { priceFor } from '../../domain/prices.ts';
import type { ProductSummary } from '../../domain/product.ts';
import { Muted } from '../ui/index.ts';
import styles from './price-ladder.module.css';

interface PriceLadderProps {
  product: ProductSummary;
  /** In all sizes. Its step is marked. */
  quantity: number;
}

export function PriceLadder({ product, quantity }: PriceLadderProps): ReactNode {
  const steps = stepsFrom(product, product.minOrderQty);
  if (steps.length < 2) return null;
  const current = steps.findLast((step) => step.quantity <= quantity);
  return (
    <div>
      <Muted>Price by quantity{product.sizes.length > 1 && ', all sizes together'}</Muted>
      <ul aria-label="Price by quantity" className={styles.ladder}>
        {steps.map((step, at) => {
          const last = (steps[at + 1]?.quantity ?? Infinity) - 1;
          const upTo = last === Infinity ? '+' : last > step.quantity && `–${formatCount(last)}`;
          const isAgreed = priceFor(product, step.quantity).source?.kind === 'contract';
          return (
            <li key={step.quantity} aria-current={step === current || undefined}>
              <small>
                {formatCount(step.quantity)}
                {upTo}
                {isAgreed && ' · Your price'}
              </small>
              <strong>{formatPrice(step.price)}</strong>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
