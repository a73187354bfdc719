import type { Order } from '../../../domain/order.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { NO_NUMBER_YET } from '../../../domain/series.ts';
import { orderIdOf } from '../../../marketplace/checkout-record.ts';
import { ORDERS } from '../../../marketplace/history.ts';
import { readOrder } from '../../../marketplace/order-record.ts';
import { companyPath } from '../../../marketplace/paths.ts';
import { withApproval } from '../../../marketplace/read-approvals.ts';
import { companyIdOf } from '../../platform/sync/listeners.ts';
import { hasArrived } from '../../platform/sync/outbox.ts';
import type { DeskContext } from '../feature.ts';
import { NOTHING_APPENDED } from './new-order.ts';
import { placeCheckout } from './place-command.ts';
import { webOrders } from './web-orders.ts';

export type OrderDesk = Pick<DeskContext, 'sync' | 'history' | 'catalogue'>;

export function unsentOrders({ sync }: Pick<DeskContext, 'sync'>): Order[] {
  const unsent = sync.outbox
    .ofKind(placeCheckout)
    .filter((command) => !hasArrived(command, sync.confirmed));
  return unsent.flatMap(({ id: checkoutId, payload, state, reason, createdAt }) =>
    payload.orders.map((priced, index) =>
      withApproval(sync.data, payload.companyId, {
        ...payload.terms,
        ...priced,
        ...NOTHING_APPENDED,
        id: orderIdOf(checkoutId, index),
        checkoutId,
        poNumber: NO_NUMBER_YET,
        placedAt: createdAt,
        unsent: { commandId: checkoutId, state, reason },
      }),
    ),
  );
}

/** The orders that are in no table: this desk's unsent ones, and the user's from the web storefront. */
export function looseOrders(desk: Pick<DeskContext, 'sync' | 'catalogue'>): Order[] {
  return [...unsentOrders(desk), ...webOrders(desk)];
}

function ownCompanyId({ sync }: Pick<DeskContext, 'sync'>): string | null {
  return sync.session.uid && companyIdOf(sync.data, sync.session.uid);
}

/** One of the company's orders, with whatever waits in the outbox for it. */
export function storedOrder(
  desk: Pick<DeskContext, 'sync'>,
  id: string,
  revision?: number,
): Order | null {
  const { data } = desk.sync;
  const companyId = ownCompanyId(desk);
  const order =
    companyId && readOrder(id, data.get(companyPath(companyId, ORDERS, id)), revision)?.order;
  return order ? withApproval(data, companyId, order) : null;
}

/** The company's orders for which something waits in the outbox. */
export function changedOrders(desk: Pick<DeskContext, 'sync'>): Order[] {
  const companyId = ownCompanyId(desk);
  const ids = companyId ? desk.sync.data.keys(companyPath(companyId, ORDERS)) : [];
  return ids.flatMap((id) => storedOrder(desk, id) ?? []);
}

export function findOrder(desk: Pick<DeskContext, 'sync' | 'catalogue'>, id: string): Order | null {
  return storedOrder(desk, id) ?? looseOrders(desk).find((order) => order.id === id) ?? null;
}

export function requireSentOrder(desk: Pick<DeskContext, 'sync' | 'catalogue'>, id: string): Order {
  desk.sync.session.require();
  const order = findOrder(desk, id);
  if (!order) throw new Refusal('not-found', 'This order is not among your company’s orders.');
  if (order.unsent) throw new Refusal('conflict', 'The marketplace does not have this order yet.');
  return order;
}
