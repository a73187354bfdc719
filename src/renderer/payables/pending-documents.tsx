import type { ReactNode } from 'react';
import { documentName, documentTotals } from '../../domain/invoices/document.ts';
import { formatRupees } from '../../domain/money.ts';
import type { Order } from '../../domain/order.ts';
import { useDesk } from '../app/desk.ts';
import { Notice } from '../ui/index.ts';

/** What the buyer has entered on an order, and does not count yet. */
export function PendingDocuments({ order }: { order: Order }): ReactNode {
  const waiting = useDesk('invoices.waiting', { orderId: order.id }).data ?? [];
  const copies = order.taxDocuments
    .filter(({ unconfirmed }) => unconfirmed)
    .map((each) => `${documentName(each)}, ${formatRupees(documentTotals(each).total)}`);
  return (
    <>
      {waiting.length > 0 && (
        <Notice tone="warning" title="Waiting to send">
          {waiting.join('. ')}.
        </Notice>
      )}
      {copies.length > 0 && (
        <Notice title="Waiting for the seller to confirm">
          {copies.join('. ')}. A copy that lowers what you owe counts once the seller agrees.
        </Notice>
      )}
    </>
  );
}
