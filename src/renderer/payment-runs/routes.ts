import { REMITTANCES_PATH, RUNS_PATH } from '../../domain/payment-runs/run.ts';
import type { AppRoute } from '../app/route.ts';

export const NEW_RUN_PATH = `${RUNS_PATH}/new`;

export const runRoutes: AppRoute[] = [
  {
    path: NEW_RUN_PATH,
    guarded: true,
    load: async () => (await import('./new-run-page.tsx')).NewRunPage,
  },
  {
    path: `${RUNS_PATH}/:id`,
    guarded: true,
    load: async () => (await import('./run-page.tsx')).RunPage,
  },
  { path: RUNS_PATH, guarded: true, load: async () => (await import('./runs-page.tsx')).RunsPage },
  {
    path: REMITTANCES_PATH.seller,
    guarded: true,
    load: async () => (await import('./remittances-page.tsx')).SellerRemittancesPage,
  },
  {
    path: REMITTANCES_PATH.operations,
    guarded: true,
    load: async () => (await import('./remittances-page.tsx')).MarketplaceRemittancesPage,
  },
];
