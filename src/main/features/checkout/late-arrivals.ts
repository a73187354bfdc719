import { ORDERS_ROUTE } from '../../../domain/routes.ts';
import type { DeskContext } from '../feature.ts';
import { orderIdOf } from '../../../marketplace/checkout-record.ts';
import { ORDERS } from '../../../marketplace/history.ts';
import { placeCheckout } from '../orders/place-command.ts';

/** Tells the buyer when an order that had to wait for the connection has been placed. */
export function announceLateArrivals({
  sync,
  link,
  events,
}: Pick<DeskContext, 'sync' | 'link' | 'events'>): void {
  const delayed = new Set(sync.outbox.ofKind(placeCheckout).map(({ id }) => id));
  events.subscribe(() => {
    if (link.state !== 'offline') return;
    for (const { id } of sync.outbox.ofKind(placeCheckout)) delayed.add(id);
  });
  sync.history.observe(ORDERS, (changes) => {
    for (const { id, kind, payload } of sync.outbox.ofKind(placeCheckout)) {
      if (!changes.some(({ key }) => key === orderIdOf(id, 0)) || !delayed.delete(id)) continue;
      events.emit({
        type: 'notice',
        title: 'Order placed successfully!',
        body: kind.describe(payload),
        route: ORDERS_ROUTE,
      });
    }
  });
}
