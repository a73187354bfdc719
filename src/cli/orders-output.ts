// What the buyer's and the seller's lists of orders print alike.
import { formatDate } from '../domain/dates.ts';
import { formatRupees } from '../domain/money.ts';
import type { Order } from '../domain/order.ts';
import { printTable } from './output.ts';

export function orderJson(order: Order): Record<string, string | number> {
  return {
    id: order.id,
    poNumber: order.poNumber,
    status: order.status,
    total: order.totals.total,
    placedAt: new Date(order.placedAt).toISOString(),
  };
}

/** `party` heads the column that names the other side of each order. */
export function printOrders(
  orders: readonly Order[],
  party: 'Buyer' | 'Seller',
  nameOf: (order: Order) => string,
): void {
  const rows = orders.map((order) => [
    order.poNumber,
    formatDate(order.placedAt),
    order.status,
    nameOf(order),
    formatRupees(order.totals.total),
  ]);
  printTable([['Order', 'Placed', 'Status', party, 'Total'], ...rows], [4]);
}
