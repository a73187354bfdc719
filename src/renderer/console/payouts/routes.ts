import type { AppRoute } from '../../app/route.ts';
import { PAYOUTS_PATH, PLANS_PATH } from './paths.ts';

export const payoutRoutes: AppRoute[] = [
  {
    path: PAYOUTS_PATH,
    guarded: true,
    load: async () => (await import('./payouts-page.tsx')).PayoutsPage,
  },
  {
    path: PLANS_PATH,
    guarded: true,
    load: async () => (await import('./plans-page.tsx')).PlansPage,
  },
];
