import { ORDER_PLAN_PATH } from '../app/paths.ts';
import type { AppRoute } from '../app/route.ts';

export const orderPlanRoutes: AppRoute[] = [
  {
    path: ORDER_PLAN_PATH,
    guarded: true,
    load: async () => (await import('./order-plan-page.tsx')).OrderPlanPage,
  },
];
