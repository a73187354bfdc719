import type { ReactNode } from 'react';
import { formatRupees, sumOf } from '../../domain/money.ts';
import { PAYMENT_LABELS, type Order } from '../../domain/order.ts';
import { amountDue, dueOnline, isTransfer, paymentStatus } from '../../domain/payment.ts';
import { amountReceived } from '../../domain/settlement.ts';
import { Notice, Panel } from '../ui/index.ts';
import { PayOnline } from './pay-online.tsx';
import { Transfer } from './transfer.tsx';

/** One payment for all the orders of a checkout. Nobody is asked to pay for one that is not placed. */
export function CheckoutTransfer({
  orders,
  subject,
}: {
  orders: readonly Order[];
  subject?: string;
}): ReactNode {
  const owing = orders.filter((order) => !order.unsent && amountDue(order) > 0);
  const online = owing.filter((order) => dueOnline(order) > 0);
  const paid = orders.filter((order) => paymentStatus(order) === 'Paid');
  const method = (owing[0] ?? paid[0])?.payment?.method;
  if (method === 'card' && owing.length === 0) {
    const received = formatRupees(sumOf(paid, amountReceived));
    return <Notice tone="success" title={`Payment successful: ${received} was received`} />;
  }
  if (!method || owing.length === 0 || !(isTransfer(method) || online.length > 0)) return null;
  return (
    <Panel
      title={`Pay by ${PAYMENT_LABELS[method]}${subject ? ` for ${subject}` : ''}`}
      description="Now, or later from the order's page."
    >
      {isTransfer(method) ? (
        <Transfer method={method} orders={owing} />
      ) : (
        <PayOnline orders={online} />
      )}
    </Panel>
  );
}
