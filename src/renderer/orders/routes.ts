import { ORDERS_ROUTE } from '../../domain/routes.ts';
import type { AppRoute } from '../app/route.ts';

export const orderRoutes: AppRoute[] = [
  {
    path: ORDERS_ROUTE,
    guarded: true,
    load: async () => (await import('./orders-page.tsx')).OrdersPage,
  },
  {
    path: '/order/:id',
    guarded: true,
    load: async () => (await import('./order-page.tsx')).OrderPage,
  },
];
