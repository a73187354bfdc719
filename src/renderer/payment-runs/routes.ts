import { NEW_RUN_ROUTE, REMITTANCES_ROUTE, RUNS_ROUTE } from '../../domain/routes.ts';
import type { AppRoute } from '../app/route.ts';

export const runRoutes: AppRoute[] = [
  {
    path: NEW_RUN_ROUTE,
    guarded: true,
    load: async () => (await import('./new-run-page.tsx')).NewRunPage,
  },
  {
    path: `${RUNS_ROUTE}/:id`,
    guarded: true,
    load: async () => (await import('./run-page.tsx')).RunPage,
  },
  { path: RUNS_ROUTE, guarded: true, load: async () => (await import('./runs-page.tsx')).RunsPage },
  {
    path: REMITTANCES_ROUTE.seller,
    guarded: true,
    load: async () => (await import('./remittances-page.tsx')).SellerRemittancesPage,
  },
  {
    path: REMITTANCES_ROUTE.operations,
    guarded: true,
    load: async () => (await import('./remittances-page.tsx')).MarketplaceRemittancesPage,
  },
];
