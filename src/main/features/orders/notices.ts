import { orderEvents } from '../../../domain/order-events.ts';
import type { Order, OrderStatus } from '../../../domain/order.ts';
import { orderRoute, ORDERS_ROUTE } from '../../../domain/routes.ts';
import { ORDERS } from '../../../marketplace/history.ts';
import { readWebOrder } from '../../../marketplace/order-lists.ts';
import { readOrder } from '../../../marketplace/order-record.ts';
import type { DeskContext } from '../feature.ts';
import { WEB_ORDERS_WATCH } from './web-orders.ts';

/** For a seller site's moves, which add nothing to an order's history. */
const LIST_NEWS: Partial<Record<OrderStatus, string>> = {
  Pending: 'Order accepted',
  ReadyToShip: 'Ready to ship',
  Shipped: 'Order dispatched',
};

function newsOf(old: Order, order: Order): { title: string; body: string } | null {
  const known = new Set(orderEvents(old).map(({ id }) => id));
  const [first, ...others] = orderEvents(order).filter(
    ({ id, byBuyer }) => !byBuyer && !known.has(id),
  );
  const title = first?.title ?? (order.status !== old.status && LIST_NEWS[order.status]);
  const details = [order.poNumber, first?.detail, ...others.map((event) => event.title)];
  return title ? { title, body: details.filter(Boolean).join(' · ') } : null;
}

/** Tells the user what the marketplace does to an order while the desk is open. */
export function announceOrderNews({ sync, events }: Pick<DeskContext, 'sync' | 'events'>): void {
  sync.history.observe(ORDERS, (changes) => {
    for (const { key, before, after, live } of changes) {
      const [old, order] = live ? [before, after].map((raw) => readOrder(key, raw)?.order) : [];
      const news = old && order && newsOf(old, order);
      if (news) events.emit({ type: 'notice', ...news, route: orderRoute(key) });
    }
  });

  sync.observe(WEB_ORDERS_WATCH, (changes) => {
    for (const { before, after, live } of changes) {
      const [was, status] = [before, after].map((raw) => readWebOrder(raw)?.status);
      const title = live && status && status !== was && LIST_NEWS[status];
      const body = 'An order from the web storefront';
      if (title) events.emit({ type: 'notice', title, body, route: ORDERS_ROUTE });
    }
  });
}
