import type { Handlers } from '../../../domain/api/call.ts';
import type { orderCalls } from '../../../domain/api/orders.ts';
import type { Feature } from '../feature.ts';
import { listOrders, ordersOfCheckout } from './list-orders.ts';
import { announceOrderNews } from './notices.ts';
import { ORDER_TABLES } from './order-tables.ts';
import { findOrder } from './read-orders.ts';
import { WEB_ORDERS_WATCH } from './web-orders.ts';

export const orders: Feature<Handlers<typeof orderCalls>> = {
  watches: [WEB_ORDERS_WATCH],
  projections: [ORDER_TABLES],
  open(desk) {
    announceOrderNews(desk);
    return {
      'orders.list': (filter) => listOrders(desk, filter),
      'orders.get': ({ id }) => findOrder(desk, id),
      'orders.ofCheckout': ({ checkoutId }) => ordersOfCheckout(desk, checkoutId),
    };
  },
};
