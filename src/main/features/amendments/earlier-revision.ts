import type { Order } from '../../../domain/order.ts';
import { Refusal } from '../../../domain/refusal.ts';
import type { DeskContext } from '../feature.ts';
import { storedOrder } from '../orders/read-orders.ts';

/** The order as it stood at that revision, and a title for its PO. Null for the one in force. */
export function earlierRevision(
  desk: Pick<DeskContext, 'sync'>,
  current: Order,
  revision = current.revision,
): { order: Order; title: string } | null {
  if (revision === current.revision) return null;
  const order = storedOrder(desk, current.id, revision);
  if (order?.revision !== revision)
    throw new Refusal(
      'not-found',
      `${current.poNumber} has no revision ${revision} that was accepted.`,
    );
  return {
    order,
    title: `${order.poNumber} ${revision === 0 ? 'original' : `revision ${revision}`}`,
  };
}
