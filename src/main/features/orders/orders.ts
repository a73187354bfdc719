import type { Handlers } from '../../../domain/api/call.ts';
import type { orderCalls } from '../../../domain/api/orders.ts';
import type { Feature } from '../feature.ts';
import { listOrders, orderChoices, ordersOfCheckout, orderTable } from './list-orders.ts';
import { LISTED_ORDERS } from './listed-orders.ts';
import { announceOrderNews } from './notices.ts';
import { ORDER_TABLES } from './order-tables.ts';
import { paymentsDue } from './payments-due.ts';
import { findOrder } from './read-orders.ts';
import { WEB_ORDERS_WATCH } from './web-orders.ts';

export const orders: Feature<Handlers<typeof orderCalls>> = {
  watches: [WEB_ORDERS_WATCH],
  projections: [ORDER_TABLES, LISTED_ORDERS],
  piles: paymentsDue,
  open(desk) {
    announceOrderNews(desk);
    return {
      'orders.list': (filter) => listOrders(desk, filter),
      'orders.table': (filter) => orderTable(desk, filter),
      'orders.choices': () => orderChoices(desk),
      'orders.get': ({ id }) => findOrder(desk, id),
      'orders.ofCheckout': ({ checkoutId }) => ordersOfCheckout(desk, checkoutId),
    };
  },
};
