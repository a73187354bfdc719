import type { ReactNode } from 'react';
import { formatDate } from '../../domain/dates.ts';
import { formatPrice, type Paise } from '../../domain/money.ts';
import { riseOver, type LastPaid } from '../../domain/price-check.ts';
import { useDesk } from '../app/desk.ts';
import { Badge, Muted } from '../ui/index.ts';
import styles from './last-paid.module.css';

/** One read for all the lines on a screen. A change of quantity does not repeat it. */
export function useLastPaid(keys: readonly string[], before?: number): Map<string, LastPaid> {
  const productKeys = [...new Set(keys)];
  const options = { keepPrevious: true, enabled: productKeys.length > 0 };
  const { data = {} } = useDesk('prices.lastPaid', { productKeys, before }, options);
  return new Map(Object.entries(data));
}

export function PriceCheck({
  paid,
  price,
}: {
  paid: LastPaid | undefined;
  price: Paise;
}): ReactNode {
  if (!paid) return null;
  const rise = riseOver(paid, price);
  return (
    <span className={styles.check} title={`From ${paid.seller}, on ${paid.poNumber}`}>
      {rise && <Badge tone="warning">Up {rise}</Badge>}
      <Muted>
        Last paid {formatPrice(paid.price)} on {formatDate(paid.at)}
      </Muted>
    </span>
  );
}
