import type { AppRoute } from '../app/route.ts';
import { CREDIT_PATH } from './paths.ts';

export const creditRoutes: AppRoute[] = [
  {
    path: CREDIT_PATH.company,
    guarded: true,
    load: async () => (await import('./credit-page.tsx')).CreditPage,
  },
  {
    path: CREDIT_PATH.seller,
    guarded: true,
    load: async () => (await import('./seller-page.tsx')).SellerCreditPage,
  },
  {
    path: CREDIT_PATH.marketplace,
    guarded: true,
    load: async () => (await import('./marketplace-page.tsx')).MarketplaceCreditPage,
  },
];
