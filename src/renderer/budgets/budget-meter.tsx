import clsx from 'clsx';
import type { ReactNode } from 'react';
import { PERIODS, type BudgetUse } from '../../domain/budget.ts';
import { formatPrice, formatRupees, type Paise } from '../../domain/money.ts';
import { Muted, Stack } from '../ui/index.ts';
import styles from './budget-meter.module.css';

const leftOrOver = (left: Paise): string =>
  left < 0 ? `${formatRupees(-left)} over` : `${formatRupees(left)} left`;

/** `asked` is a checkout that is not counted yet. */
export function BudgetMeter({
  budget,
  asked = 0,
}: {
  budget: BudgetUse;
  asked?: Paise;
}): ReactNode {
  const { amount, used, left, period } = budget;
  if (amount === null || left === null) {
    return (
      <Muted>
        No cap. {formatRupees(used)} used this {PERIODS[period]}.
      </Muted>
    );
  }
  const share = (part: Paise): string => `${(100 * part) / Math.max(amount, used + asked, 1)}%`;
  return (
    <Stack gap={1} className={styles.meter}>
      <div>
        <strong>{leftOrOver(left)}</strong>{' '}
        <Muted>
          {left < 0 ? 'the budget of' : 'of'} {formatPrice(amount)} this {PERIODS[period]}
        </Muted>
      </div>
      <div aria-hidden className={clsx(styles.track, asked > left && styles.over)}>
        <span className={styles.used} style={{ width: share(used) }} />
        <span className={styles.asked} style={{ width: share(asked) }} />
      </div>
      {asked > 0 && <Muted>{leftOrOver(left - asked)} after this checkout</Muted>}
    </Stack>
  );
}
