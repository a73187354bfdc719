import type { ReactNode } from 'react';
import { refundCause } from '../../domain/case-refund.ts';
import { formatLongDate } from '../../domain/dates.ts';
import { formatRupees } from '../../domain/money.ts';
import type { Order } from '../../domain/order.ts';
import { describeRefund } from '../../domain/order-events.ts';
import { awaitsConfirmation, refundOwed } from '../../domain/payment.ts';
import { REFUNDS } from '../../domain/policy.ts';
import { Muted, Panel, Stack } from '../ui/index.ts';

export function RefundsPanel({ order }: { order: Order }): ReactNode {
  const { refunds } = order;
  const owed = refundOwed(order);
  if (refunds.length === 0 && owed === 0) return null;
  const { min, max } = REFUNDS.payoutBusinessDays;
  return (
    <Panel title="Refunds">
      <Stack gap={3}>
        {refunds.map((refund) => (
          <div key={refund.id}>
            <p>
              <strong>{describeRefund(refund, order)}</strong>
            </p>
            <Muted>
              {refundCause(order, refund)} · {formatLongDate(refund.at)}
              {refund.creditNote && ` · Credit note ${refund.creditNote}`}
            </Muted>
          </div>
        ))}
        {owed > 0 && (
          <div>
            <p>
              <strong>{formatRupees(owed)} is owed to you</strong>
            </p>
            {awaitsConfirmation(order) && (
              <Muted>It is refunded once the marketplace has confirmed your payment.</Muted>
            )}
          </div>
        )}
        {refunds.some(({ amount }) => amount > 0) && (
          <Muted>
            Money takes {min}–{max} business days to reach you.
          </Muted>
        )}
      </Stack>
    </Panel>
  );
}
