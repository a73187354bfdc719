import { ORDER_PLAN_ROUTE } from '../../domain/routes.ts';
import type { AppRoute } from '../app/route.ts';

export const orderPlanRoutes: AppRoute[] = [
  {
    path: ORDER_PLAN_ROUTE,
    guarded: true,
    load: async () => (await import('./order-plan-page.tsx')).OrderPlanPage,
  },
];
