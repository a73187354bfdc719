import type { AppRoute } from '../../app/route.ts';
import { SELLER_ORDER_PATH, SELLER_ORDERS_PATH } from './paths.ts';

export const sellerOrderRoutes: AppRoute[] = [
  {
    path: SELLER_ORDERS_PATH,
    guarded: true,
    load: async () => (await import('./inbox-page.tsx')).InboxPage,
  },
  {
    path: `${SELLER_ORDER_PATH}/:id`,
    guarded: true,
    load: async () => (await import('./order-page.tsx')).SellerOrderPage,
  },
];
