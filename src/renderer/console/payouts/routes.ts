import { PAYOUTS_ROUTE, PLANS_ROUTE } from '../../../domain/routes.ts';
import type { AppRoute } from '../../app/route.ts';

export const payoutRoutes: AppRoute[] = [
  {
    path: PAYOUTS_ROUTE,
    guarded: true,
    load: async () => (await import('./payouts-page.tsx')).PayoutsPage,
  },
  {
    path: PLANS_ROUTE,
    guarded: true,
    load: async () => (await import('./plans-page.tsx')).PlansPage,
  },
];
