import clsx from 'clsx';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { discountPercent, formatCount, formatPrice, type Paise } from '../../domain/money.ts';
import { unitPriceText } from '../../domain/packs.ts';
import type { ProductSummary, Rating } from '../../domain/product.ts';
import styles from './price.module.css';

/** `23% off`, rounded down so that it never promises more than it gives. Null under one percent. */
export function discountLabel(price: Paise, mrp: Paise): string | null {
  const percent = Math.floor(discountPercent(price, mrp));
  return percent > 0 ? `${percent}% off` : null;
}

interface PriceProps {
  price: Paise;
  /** Struck through when it is higher. */
  mrp?: Paise;
  size?: 'sm' | 'md' | 'lg';
  hideDiscount?: boolean;
}

export function Price({ price, mrp = price, size = 'md', hideDiscount }: PriceProps): ReactNode {
  const discount = hideDiscount ? null : discountLabel(price, mrp);
  return (
    <span className={clsx(styles.price, styles[size])}>
      <strong>{formatPrice(price)}</strong>
      {mrp > price && (
        <s>
          <span className="visually-hidden">MRP </span>
          {formatPrice(mrp)}
        </s>
      )}
      {discount && <span className={styles.discount}>{discount}</span>}
    </span>
  );
}

/** The price of a piece, metre or kg. Nothing for what is sold singly. */
export function UnitPrice({
  product,
}: {
  product: Pick<ProductSummary, 'price' | 'pack'>;
}): ReactNode {
  const text = unitPriceText(product);
  return text && <span className={styles.unit}>{text}</span>;
}

// Made once, so that a list does not draw it again.
const STAR = <Star size={13} />;

/** Nothing for a product without reviews. */
export function RatingBadge({ rating }: { rating: Rating | null }): ReactNode {
  if (!rating) return null;
  const average = rating.average.toFixed(1);
  const count = formatCount(rating.count);
  return (
    <span role="img" aria-label={`Rated ${average} out of 5 by ${count}`} className={styles.rating}>
      {STAR}
      <b>{average}</b>
      {`(${count})`}
    </span>
  );
}
