import type { Order } from '../../../domain/order.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { ORDERS } from '../../../marketplace/history.ts';
import { readOrderOnce } from '../../../marketplace/stored-orders.ts';
import type { Projection, Rows } from '../../platform/history/tables.ts';
import { requireSeller } from '../capacities/capacities.ts';
import type { DeskContext } from '../feature.ts';

type Desk = Pick<DeskContext, 'sync' | 'sellerHistory'>;

/** The seller's copy, as the marketplace has confirmed it. */
export function sellerOrder(desk: Desk, id: string): Order | null {
  requireSeller(desk);
  return readOrderOnce(id, desk.sellerHistory.get(ORDERS, id))?.order ?? null;
}

export function requireSellerOrder(desk: Desk, id: string): Order {
  const order = sellerOrder(desk, id);
  if (!order) throw new Refusal('not-found', `You have no order ${id}.`);
  return order;
}

/** Tables that follow from each of the seller's orders. */
export function sellerOrderProjection(schema: string, rowsOf: (order: Order) => Rows): Projection {
  return {
    party: 'seller',
    node: ORDERS,
    topics: ['selling'],
    schema,
    rowsOf(key, value) {
      const order = readOrderOnce(key, value)?.order;
      return order ? rowsOf(order) : {};
    },
  };
}
