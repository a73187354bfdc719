import { QUICK_ORDER_ROUTE } from '../../domain/routes.ts';
import type { AppRoute } from '../app/route.ts';

export const quickOrderRoutes: AppRoute[] = [
  {
    path: QUICK_ORDER_ROUTE,
    load: async () => (await import('./quick-order-page.tsx')).QuickOrderPage,
  },
];
