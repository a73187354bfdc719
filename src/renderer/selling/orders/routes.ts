import { SELLER_ORDER_ROUTE, SELLER_ORDERS_ROUTE } from '../../../domain/routes.ts';
import type { AppRoute } from '../../app/route.ts';

export const sellerOrderRoutes: AppRoute[] = [
  {
    path: SELLER_ORDERS_ROUTE,
    guarded: true,
    load: async () => (await import('./inbox-page.tsx')).InboxPage,
  },
  {
    path: `${SELLER_ORDER_ROUTE}/:id`,
    guarded: true,
    load: async () => (await import('./order-page.tsx')).SellerOrderPage,
  },
];
