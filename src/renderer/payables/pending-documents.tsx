import type { ReactNode } from 'react';
import { uncountedCopies } from '../../domain/invoices/copies.ts';
import type { Order } from '../../domain/order.ts';
import { useDesk } from '../app/desk.ts';
import { Notice } from '../ui/index.ts';
import { UncountedCopies } from './uncounted-copies.tsx';

/** What the buyer has entered on an order, and does not count yet. */
export function PendingDocuments({ order }: { order: Order }): ReactNode {
  const waiting = useDesk('invoices.waiting', { orderId: order.id }).data ?? [];
  return (
    <>
      {waiting.length > 0 && (
        <Notice tone="warning" title="Waiting to be sent">
          {waiting.join('. ')}.
        </Notice>
      )}
      <UncountedCopies copies={uncountedCopies(order)} />
    </>
  );
}
