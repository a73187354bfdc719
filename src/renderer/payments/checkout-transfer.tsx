import type { ReactNode } from 'react';
import { PAYMENT_LABELS, type Order } from '../../domain/order.ts';
import { amountDue, isTransfer } from '../../domain/payment.ts';
import { Panel } from '../ui/index.ts';
import { Transfer } from './transfer.tsx';

/** One transfer for all the orders of a checkout. Nobody is asked to pay for one that is not placed. */
export function CheckoutTransfer({
  orders,
  subject,
}: {
  orders: readonly Order[];
  subject?: string;
}): ReactNode {
  const owing = orders.filter((order) => !order.unsent && amountDue(order) > 0);
  const method = owing[0]?.payment?.method;
  if (!isTransfer(method)) return null;
  return (
    <Panel
      title={`Pay by ${PAYMENT_LABELS[method]}${subject ? ` for ${subject}` : ''}`}
      description="Now, or later from the order's page."
    >
      <Transfer method={method} orders={owing} />
    </Panel>
  );
}
